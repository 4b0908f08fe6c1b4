import type { JSX } from "preact";
import { graphs } from "../data/current";
import { useAnswer } from "../engine/useAnswer";
import { ClassChip } from "../parts/marks";
import { Pane } from "../parts/Pane";
import { Figure } from "../parts/plot/Figure";
import { showGraph } from "../selection/state";
import type { ScoreDetails } from "../wasm/lsek";
import { Pairs } from "./parts";
import { scoreVersion } from "./saved";
import { madeWith } from "./state";

/** Past this many classes, the confusion matrix needs a row of its own. */
const FEW_CLASSES = 8;

function Gaps({ gaps }: ScoreDetails): JSX.Element {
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
            {gaps.map(({ rival, points, noise, clear, sentence }) => (
              <tr title={sentence}>
                <th scope="row">{rival}</th>
                <td>{points}</td>
                <td>{noise}</td>
                <td>{clear ? <b>beyond noise</b> : "within noise"}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p class="caption">
        {gaps.length > 0
          ? "In points of accuracy, fold by fold. Noise is the 95% interval of a paired t-test, widened since folds share their training graphs."
          : "Score a second method to compare this one with."}
      </p>
    </section>
  );
}

function Mistakes({ mistakes, mistakeCount, classes }: ScoreDetails): JSX.Element {
  const hasRepeats = mistakes.some(({ repeats }) => repeats);
  return (
    <section>
      <h3>Misclassified graphs</h3>
      {mistakes.length > 0 && (
        <div class="scrolls">
          <table class="numbers mistakes">
            <thead>
              <tr>
                <th scope="col">Graph</th>
                <th scope="col">Is</th>
                <th scope="col">Taken for</th>
                <th scope="col">{hasRepeats ? "Repeats" : "Decision"}</th>
              </tr>
            </thead>
            <tbody>
              {mistakes.map(({ number, title, actual, predicted, decision, repeats }) => (
                <tr>
                  <th scope="row">
                    <button class="link" title={title} onClick={() => showGraph(number)}>
                      {title}
                    </button>
                  </th>
                  <td>
                    <ClassChip about={actual} />
                  </td>
                  <td>
                    <ClassChip about={predicted} />
                  </td>
                  <td>{repeats ?? decision}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
      <p class="caption">
        {mistakeCount} {mistakes.length > 0 && "The surest mistakes come first; each opens in Explore."}{" "}
        {classes > 2 &&
          !hasRepeats &&
          "A decision is the winning class's narrowest lead, which is negative where the votes tied."}
      </p>
    </section>
  );
}

export function DetailsPane(): JSX.Element | null {
  const { value, stale } = useAnswer(graphs.value, "scoreDetails", [scoreVersion.value]);
  const details = value?.details;
  if (!details) return null;
  return (
    <Pane id="details" title={`A closer look at ${details.method}`} stale={stale}>
      <Pairs kind="measures" pairs={details.measures} />
      <div class="details">
        <section class="confusion" data-large={details.classes > FEW_CLASSES || undefined}>
          <h3>Confusion matrix</h3>
          <Figure
            figure={details.confusion}
            title="Confusion matrix"
            madeWith={madeWith(details.method)}
            unfinished={stale}
          />
          <h3>Parameters chosen</h3>
          <Pairs kind="choices" pairs={details.choices} />
        </section>
        <Gaps {...details} />
        <Mistakes {...details} />
      </div>
    </Pane>
  );
}
