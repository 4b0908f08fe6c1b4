// Selecting graphs by drawing a loop round their markers.
import { type Signal, batch, computed, effect, signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Gestures, Xy } from "../parts/plot/gestures";
import { magnification } from "../state/page";
import { onlySelected, select, tab, why } from "./state";

const isSwitchedOn = signal<boolean | undefined>(undefined);
/** Whether dragging on a map draws a loop. It does by itself while Why asks about a group. */
export const isLassoing = computed(() => isSwitchedOn.value ?? why.value === "group");

effect(() => {
  if (why.value === "group") isSwitchedOn.value = undefined;
});

export const switchLasso = (): void => void (isSwitchedOn.value = !isLassoing.peek());

function finish(indices: Iterable<number>): void {
  batch(() => {
    select(indices);
    isSwitchedOn.value = undefined;
    onlySelected.value = true;
    if (why.peek() !== "group") tab.value = "graphs";
  });
}

/** Dragging draws a lasso. With Shift or a second finger it moves the camera as dragging otherwise does. */
export function lassoGestures(base: Gestures, corners: Signal<Xy[]>): Gestures {
  return {
    ...base,
    drag(drag, surface) {
      const line = drag.shifted ? [] : [...corners.peek(), drag.from, drag.to];
      corners.value = drag.done ? [] : line;
      if (drag.shifted) base.drag?.({ ...drag, shifted: false }, surface);
      else if (drag.done && line.length > 2) finish(surface.plot.within(line));
    },
  };
}

export function Lasso({ corners }: { corners: Signal<Xy[]> }): JSX.Element {
  return (
    <svg class="lasso" aria-hidden="true">
      <polygon points={corners.value.join(" ")} transform={`scale(${magnification.value})`} />
    </svg>
  );
}
