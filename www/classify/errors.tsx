// The graphs that were predicted badly.
import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { ClassChip } from "../parts/marks";
import { colour } from "../selection/state";
import { view } from "../state/link";
import type { ClassDetails, ValueDetails } from "../wasm/lsek";
import { GraphLink } from "./parts";

function showOnMap(): void {
  batch(() => {
    colour.value = "held-out";
    view.value = "explore";
  });
}

const OnTheMap = (): JSX.Element => (
  <button class="link" onClick={showOnMap}>
    Show them on the map
  </button>
);

export function Mistakes({ mistakes, mistakeCount, count }: ClassDetails): JSX.Element {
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
                    <GraphLink number={number} title={title} />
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
        {count > 2 &&
          !hasRepeats &&
          "A decision is the winning class's narrowest lead, which is negative where the votes tied."}{" "}
        <OnTheMap />
      </p>
    </section>
  );
}

export function Misses({ misses }: ValueDetails): JSX.Element {
  return (
    <section>
      <h3>Worst misses</h3>
      <div class="scrolls">
        <table class="numbers mistakes">
          <thead>
            <tr>
              <th scope="col">Graph</th>
              <th scope="col">Measured</th>
              <th scope="col">Predicted</th>
            </tr>
          </thead>
          <tbody>
            {misses.map(({ number, title, measured, predicted }) => (
              <tr>
                <th scope="row">
                  <GraphLink number={number} title={title} />
                </th>
                <td>{measured}</td>
                <td>{predicted}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="caption">
        Each opens in Explore. <OnTheMap />
      </p>
    </section>
  );
}
