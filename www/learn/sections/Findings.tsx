import type { JSX } from "preact";
import { Try } from "../parts";

const SETS = ["MUTAG", "PTC", "PROTEINS", "D&D"];
/** Copied from docs/results.md. A test checks that they match. */
const ACCURACIES = {
  "The paper": ["90.00", "63.26", "76.34", "78.75"],
  "Ours, best": ["89.92", "61.51", "76.43", "79.66"],
  "Ours, nested": ["88.80", "57.69", "75.58", "78.78"],
};

export function Findings(): JSX.Element {
  return (
    <>
      <p>
        We rebuilt the method from the paper's text, which leaves some things open, among them the physical
        parameters. Where our results differ, our choices may be the reason.
      </p>
      <p>
        <strong>The accuracies mostly hold.</strong> With the parameters that score best on the test folds,
        which is nearest to what the paper describes, we come close to its figures. The nested test gives
        less, and on PTC little more than always naming the larger class. The lead over other kernels is less
        sure: several are level with LSEK on PROTEINS, and ahead of it on PTC.
      </p>
      <table class="numbers findings">
        <caption>Accuracy of LSEK in percent, on two sets of molecules and two of proteins</caption>
        <thead>
          <tr>
            <td />
            {SETS.map((name) => (
              <th scope="col">{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {Object.entries(ACCURACIES).map(([name, row]) => (
            <tr>
              <th scope="row">{name}</th>
              {row.map((accuracy) => (
                <td>{accuracy}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        <strong>The entropy adds little.</strong> Plain counts in its place classify about as well. The
        labeled graphlets do the work, and the gas is mostly a way to weigh them.
      </p>
      <p>
        <strong>Crashes do show, but the edges show them too.</strong> On 347 stocks, the triangle entropy
        tells windows that hold a 5% fall from the rest with a score of 0.96, where 1 is perfect and 0.5 is
        chance. The von Neumann entropy scores 0.94, and the bare number of edges 0.96. Of the paper's four
        events, the dot-com peak and the Madrid bombings barely show.
      </p>
      <p>
        <strong>Three details needed mending.</strong> The paper's counting algorithm keeps one path for each
        pair of nodes, so its answer changes when nodes are renumbered; we count exactly. It gives the
        strength of an edge in two forms that disagree; we use the one that its entropy is derived from. And
        its theorem that the kernel is positive definite, which is what lets a Gram matrix be read as a map,
        fails for one of the four base kernels that it names, the sigmoid.
      </p>
      <Try link="view=explore&data=mutag&method=counts" action="Open Explore">
        Check us. This is the map with plain counts and no entropy. Change the method to Labeled subgraph
        entropy, and see how far the points move.
      </Try>
    </>
  );
}
