import type { ComponentChildren, JSX } from "preact";
import { embedded, embeddedPane } from "../state/page";

interface PaneProps {
  /** Names it in a link that embeds it, and gives it the class `pane-ID`. */
  id: string;
  title: ComponentChildren;
  /** Whether it is the one that its view embeds by default. */
  main?: boolean;
  /** Controls beside the title. */
  tools?: ComponentChildren;
  /** Whether what it shows is out of date. */
  stale?: boolean;
  children: ComponentChildren;
}

export function Pane({ id, title, main = false, tools, stale, children }: PaneProps): JSX.Element | null {
  if (embedded.value && (embeddedPane.value === undefined ? !main : embeddedPane.value !== id)) return null;
  return (
    <section
      class={`pane pane-${id}`}
      data-pane={id}
      data-stale={stale || undefined}
      aria-labelledby={`title-${id}`}
    >
      <header>
        <h2 id={`title-${id}`}>{title}</h2>
        {tools && <div class="tools">{tools}</div>}
      </header>
      {children}
    </section>
  );
}
