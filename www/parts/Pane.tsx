import type { ComponentChildren, JSX } from "preact";
import { embedded, embeddedPane, filledPane } from "../state/page";
import { Icon } from "./Icon";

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

addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && !document.querySelector("dialog[open]")) filledPane.value = undefined;
});

export function Pane({ id, title, main = false, tools, stale, children }: PaneProps): JSX.Element | null {
  if (embedded.value && (embeddedPane.value === undefined ? !main : embeddedPane.value !== id)) return null;
  const isFilled = filledPane.value === id && !embedded.value;
  const words = isFilled ? "Return to all panes" : "Fill the window";
  return (
    <section
      class={`pane pane-${id}`}
      data-pane={id}
      data-filled={isFilled || undefined}
      data-stale={stale || undefined}
      aria-labelledby={`title-${id}`}
    >
      <header>
        <h2 id={`title-${id}`}>{title}</h2>
        {tools && <div class="tools">{tools}</div>}
      </header>
      {children}
      {!embedded.value && (
        <button
          class="quiet fills"
          aria-label={words}
          aria-describedby={`title-${id}`}
          title={words}
          onClick={() => (filledPane.value = isFilled ? undefined : id)}
        >
          <Icon name={isFilled ? "restore" : "fill"} />
        </button>
      )}
    </section>
  );
}
