import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { unlessRefused } from "../base/failure";
import { Pane } from "../parts/Pane";
import { Figure } from "../parts/plot/Figure";
import { WorkedFormula } from "../parts/WorkedFormula";
import { changes } from "../state/settings";
import { type GraphView, formula } from "../wasm/lsek";

export function FormulaPane({ shown }: { shown: GraphView | undefined }): JSX.Element {
  const [shape, count] = [shown?.highlight.focus.shape, shown?.highlight.count ?? 0];
  const worked = useMemo(
    () => shape && unlessRefused(() => formula(changes.value, shape, count)),
    [changes.value, shape, count],
  );
  return (
    <Pane id="formula" title="From count to entropy">
      {worked && <WorkedFormula formula={worked} />}
      <Figure figure={worked?.curve} title="Entropy curve" />
      <p class="caption">{worked?.remark}</p>
    </Pane>
  );
}
