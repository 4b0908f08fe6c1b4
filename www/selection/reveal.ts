import { filledPane, narrow } from "../state/page";

const section = (pane: string): Element | null => document.querySelector(`[data-pane="${pane}"]`);

/**
 * Once the page has been redrawn, brings a pane into sight and moves the focus to a control in it.
 * Where panes stack, `partner` is the one above it that must be seen too.
 */
export function reveal(pane: string, control: string, partner?: string): void {
  if (filledPane.peek() !== pane) filledPane.value = undefined;
  requestAnimationFrame(() => {
    if (partner && narrow.value) section(partner)?.scrollIntoView({ block: "start" });
    else section(pane)?.scrollIntoView({ block: narrow.value ? "end" : "nearest" });
    section(pane)?.querySelector<HTMLElement>(control)?.focus({ preventScroll: true });
  });
}
