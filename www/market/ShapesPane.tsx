import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Pane } from "../parts/Pane";
import { Figure } from "../parts/plot/Figure";
import type { Calendar } from "./calendar";
import { ComputeButton, Unfinished } from "./controls";
import { type Twelve, useDebounced } from "./hooks";
import { log } from "./state";

export function ShapesPane(props: { calendar: Calendar; twelve: Twelve }): JSX.Element {
  const { value, stale, done, failure, isStarted, offer } = props.twelve;
  const calendar = useMemo(
    () => (value ? props.calendar.over(value.times) : props.calendar),
    [props.calendar, value],
  );
  // Twelve curves take too long to draw again for every frame of a drag.
  const [first, last] = calendar.span;
  const span: [number, number] = [useDebounced(first), useDebounced(last)];
  return (
    <Pane id="shapes" title="All twelve shapes" tools={<ComputeButton offer={offer} />} stale={stale}>
      <Figure
        figure={value?.figure}
        title="Twelve shapes"
        unfinished={!done}
        view={{ span, selected: [useDebounced(calendar.day)], log: log.value }}
        onPick={(pick) => pick?.items.forEach((window) => calendar.show(window))}
      />
      {isStarted && !done && !failure && <Unfinished />}
    </Pane>
  );
}
