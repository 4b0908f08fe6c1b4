// A control's explanation: a tooltip under a mouse, and a brief message after a tap.
import { signal } from "@preact/signals";

const SHOWN_MILLISECONDS = 6000;

export const explanation = signal<{ name: string; meaning: string } | undefined>(undefined);

let timer: number | undefined;

function hide(): void {
  clearTimeout(timer);
  explanation.value = undefined;
}
addEventListener("pointerdown", hide, { capture: true });

/** The properties to give the control. */
export function explained(
  name: string,
  meaning: string | undefined,
): { title: string | undefined; onPointerUp: (event: PointerEvent) => void } {
  return {
    title: meaning,
    onPointerUp({ pointerType }) {
      if (pointerType === "mouse" || !meaning) return;
      explanation.value = { name, meaning };
      timer = setTimeout(hide, SHOWN_MILLISECONDS);
    },
  };
}
