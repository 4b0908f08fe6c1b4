import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { tryOrUndefined } from "../base/failure";
import { Pane } from "../parts/Pane";
import { Figure } from "../parts/plot/Figure";
import { Segments } from "../parts/Segments";
import { WorkedFormula } from "../parts/WorkedFormula";
import { changes } from "../state/settings";
import { type GraphView, type Shape, formula } from "../wasm/lsek";

const RANGES = [
  ["data", "This set's counts", "From 0 to the largest count of this shape in the set"],
  ["turning", "To the turning point", "As far as the count at which S starts to fall, in powers of ten"],
] as const;

interface FormulaPaneProps {
  shown: GraphView | undefined;
  /** The largest count of each shape in the set. */
  largest: ReadonlyMap<Shape, number>;
}

export function FormulaPane({ shown, largest }: FormulaPaneProps): JSX.Element {
  const [range, setRange] = useState<"data" | "turning">("data");
  const [shape, count] = [shown?.highlight.focus.shape, shown?.highlight.count ?? 0];
  const end = shape && range === "data" ? (largest.get(shape) ?? count) : undefined;
  const worked = useMemo(
    () => shape && tryOrUndefined(() => formula(changes.value, shape, count, end)),
    [changes.value, shape, count, end],
  );
  const tools = <Segments label="Range of the curve" value={range} options={RANGES} onChange={setRange} />;
  return (
    <Pane id="formula" title="From count to entropy" tools={tools}>
      <div class="with-aside">
        <Figure figure={worked?.curve} title="Entropy curve" />
        <div>
          <p class="caption">
            LSEK compares entropies, not counts. Here is that of <b>{shape}</b> in this graph:
          </p>
          {worked && <WorkedFormula formula={worked} />}
          <p class="caption">{worked?.remark}</p>
        </div>
      </div>
    </Pane>
  );
}
