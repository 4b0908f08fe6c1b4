import type { JSX } from "preact";

export function LearnView(): JSX.Element {
  return <p class="hint">This view is not built yet.</p>;
}
