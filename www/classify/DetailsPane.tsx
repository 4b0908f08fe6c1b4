import type { JSX } from "preact";
import { graphs } from "../data/current";
import { useAnswer } from "../engine/useAnswer";
import { Pane } from "../parts/Pane";
import { Figure } from "../parts/plot/Figure";
import { showGraph } from "../selection/state";
import type { ScoreDetails } from "../wasm/lsek";
import { Cliffs } from "./Cliffs";
import { Misses, Mistakes } from "./errors";
import { Pairs } from "./parts";
import { scoreVersion } from "./saved";
import { madeWith } from "./state";

/** Past this many classes, the confusion matrix needs a row of its own. */
const FEW_CLASSES = 8;

function Gaps({ gaps, values }: ScoreDetails): JSX.Element {
  return (
    <section>
      <h3>Is the gap real?</h3>
      {gaps.length > 0 && (
        <table class="numbers gaps">
          <thead>
            <tr>
              <th scope="col">Against</th>
              <th scope="col">Lead</th>
              <th scope="col">Noise</th>
              <th scope="col">The gap is</th>
            </tr>
          </thead>
          <tbody>
            {gaps.map(({ rival, lead, noise, clear, sentence }) => (
              <tr title={sentence}>
                <th scope="row">{rival}</th>
                <td>{lead}</td>
                <td>{noise}</td>
                <td>{clear ? <b>beyond noise</b> : "within noise"}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p class="caption">
        {gaps.length > 0
          ? `In ${values ? "RMSE" : "points of accuracy"}, fold by fold. Noise is the 95% interval of a paired t-test, widened since folds share their training graphs.`
          : "Score a second method to compare this one with."}
      </p>
    </section>
  );
}

function Measures({ measures }: ScoreDetails): JSX.Element {
  return (
    <dl class="measures">
      {measures.map(({ name, value, baseline }) => (
        <div>
          <dt>{name}</dt>
          <dd>
            {value}
            {baseline && <small> {baseline} if always the mean</small>}
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function DetailsPane({ hasGram }: { hasGram: boolean }): JSX.Element | null {
  const { value, stale } = useAnswer(graphs.value, "scoreDetails", [scoreVersion.value]);
  const details = value?.details;
  if (!details) return null;
  const { classes, values } = details;
  const provenance = { madeWith: madeWith(details.method), unfinished: stale };
  return (
    <Pane id="details" title={`A closer look at ${details.method}`} stale={stale}>
      <Measures {...details} />
      <div class="details">
        {classes && (
          <section class="confusion" data-large={classes.count > FEW_CLASSES || undefined}>
            <h3>Confusion matrix</h3>
            <Figure figure={classes.confusion} title="Confusion matrix" {...provenance} />
            {classes.repeats > 1 && (
              <p class="caption">The counts are summed over {classes.repeats} repeats.</p>
            )}
          </section>
        )}
        {classes?.roc && (
          <section class="chart">
            <h3>ROC curve</h3>
            <Figure figure={classes.roc[0]} title="ROC curve" {...provenance} />
            <p class="caption">The mean over the folds, with {classes.roc[1]} as positive.</p>
          </section>
        )}
        {values && (
          <section class="chart">
            <h3>Predicted against measured</h3>
            <Figure
              figure={values.parity}
              title="Predicted against measured"
              onPick={(pick) => pick?.items[0] !== undefined && showGraph(pick.items[0])}
              {...provenance}
            />
            <p class="caption">A perfect prediction lies on the dashed line. Click a point to open it.</p>
          </section>
        )}
        {classes && <Mistakes {...classes} />}
        {values && <Misses {...values} />}
        {hasGram && !stale && <Cliffs />}
        <Gaps {...details} />
        <section>
          <h3>Parameters chosen</h3>
          <Pairs kind="choices" pairs={details.choices} />
        </section>
      </div>
    </Pane>
  );
}
