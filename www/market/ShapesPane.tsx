import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { prices } from "../data/current";
import { useAnswer } from "../engine/useAnswer";
import { Pane } from "../parts/Pane";
import { Figure } from "../parts/plot/Figure";
import { workers } from "../state/settings";
import type { Calendar } from "./calendar";
import { Unfinished } from "./controls";
import { useFilling, useRested } from "./hooks";
import { log } from "./state";

/** Longer work than this waits to be asked for. */
const UNASKED_SECONDS = 60;

interface ShapesPaneProps {
  calendar: Calendar;
  /** Whether the timeline, which comes first, is whole. */
  mayStart: boolean;
  /** The estimate for one worker. */
  seconds: number;
}

export function ShapesPane({ calendar, mayStart, seconds }: ShapesPaneProps): JSX.Element {
  const data = prices.value;
  const [agreedTo, setAgreedTo] = useState(0);
  const isAgreed = seconds / workers.value <= UNASKED_SECONDS || seconds <= agreedTo;
  const { value, stale, done, failure } = useFilling(data, "fillTwelve", mayStart && isAgreed, (look) =>
    useAnswer(data, "multiples", [look], { quiet: true }),
  );
  // Twelve curves take too long to draw again for every frame of a drag.
  const [first, last] = calendar.span;
  const span: [number, number] = [useRested(first), useRested(last)];
  const tools = !isAgreed && (
    <button onClick={() => setAgreedTo(seconds)}>
      Compute, in about {Math.ceil(seconds / workers.value / 60)} minutes
    </button>
  );
  return (
    <Pane id="shapes" title="All twelve shapes" tools={tools} stale={stale}>
      <Figure
        figure={value}
        title="Twelve shapes"
        unfinished={!done}
        view={{ span, selected: [useRested(calendar.day)], log: log.value }}
        onPick={(pick) => pick?.items.forEach((window) => calendar.show(window))}
      />
      {mayStart && isAgreed && !done && !failure && <Unfinished />}
    </Pane>
  );
}
