// Small drawings of the set's graphs, each fetched when it comes into the document.
import { computed } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { graphs } from "../data/current";
import { useAnswer } from "../engine/useAnswer";
import { KERNEL_GROUPS } from "../parts/KernelSettings";
import { Swatch } from "../parts/marks";
import { Figure } from "../parts/plot/Figure";
import type { RowWindow } from "../parts/useRowWindow";
import { hover, hovered, showGraph, toggle } from "../selection/state";
import { changes, setting } from "../state/settings";
import type { Changes, Thumbnail } from "../wasm/lsek";

/** The settings without those of the kernel, so that moving a slider redraws nothing that it cannot change. */
const drawingChanges = computed((): Changes => {
  const entries = Object.entries(changes.value);
  return Object.fromEntries(entries.filter(([name]) => !KERNEL_GROUPS.includes(setting(name).spec.group)));
});

const useThumbnail = (index: number): Thumbnail | undefined =>
  useAnswer(graphs.value, "thumbnail", [index], { changes: drawingChanges.value }).value;

/** For a tooltip, whose words already name the graph. */
export function Preview({ index }: { index: number }): JSX.Element {
  return (
    <div class="preview" aria-hidden="true">
      <Figure still figure={useThumbnail(index)?.figure} title="" />
    </div>
  );
}

interface CardProps {
  index: number;
  position: number;
  tabStop: number;
  /** A number to show, and what it measures. */
  figure?: [value: string, measure: string];
  isChosen?: boolean;
  isSelected?: boolean;
}

/** A graph's drawing, as a button that shows it. With Shift, the button selects it. */
export function Card({ index, position, tabStop, figure, isChosen, isSelected }: CardProps): JSX.Element {
  const { about, figure: drawing } = useThumbnail(index) ?? {};
  const number = graphs.value?.numbers[index] ?? 1;
  const name = about?.name ?? `Graph ${number}`;
  const words = [name, figure?.join(" "), about?.className ?? about?.value, isSelected && "selected"];
  return (
    <button
      class="card"
      aria-label={words.filter(Boolean).join(", ")}
      title={words.filter(Boolean).join(", ")}
      aria-current={isChosen || undefined}
      data-selected={isSelected || undefined}
      data-position={position}
      tabIndex={position === tabStop ? 0 : -1}
      onClick={({ shiftKey }) => (shiftKey ? toggle([index]) : showGraph(number))}
      onPointerMove={() => hover(index)}
      onPointerLeave={() => hovered.peek().length > 0 && (hovered.value = [])}
    >
      <Figure still figure={drawing} title={name} />
      <span>
        {about?.class !== undefined && <Swatch group={about.class} />}
        <b>{name}</b> <small>{figure?.[0] ?? about?.value}</small>
      </span>
    </button>
  );
}

interface CardsProps {
  label: string;
  window: RowWindow;
  children: ComponentChildren;
}

/** A scrolling grid of the cards that `window` renders. */
export function Cards({ label, window, children }: CardsProps): JSX.Element {
  const style = {
    padding: `${window.before}px 0 ${window.after}px`,
    gridTemplateColumns: `repeat(${window.perRow}, minmax(0, 1fr))`,
    gridAutoRows: `${window.rowHeight}px`,
  };
  return (
    <div ref={window.ref} class="cards" role="group" aria-label={label} onKeyDown={window.onKeyDown}>
      <div style={style}>{children}</div>
    </div>
  );
}
