import type { JSX } from "preact";
import { countsFigure } from "../figures/counts";
import { inline } from "../math";
import { ArticleFigure, Exercise, Try } from "../parts";

export function Counting(): JSX.Element {
  return (
    <>
      <p>
        Our examples come from MUTAG, a set of 188 molecules that were each tested on bacteria and found to be{" "}
        <dfn>mutagenic</dfn>, causing mutations, or not. We look for twelve shapes, from the wedge to the ring
        of six. For each shape and label, the count {inline`n`} is the number of ways to place that shape in
        the graph with its root on a node of that label.
      </p>
      <ArticleFigure of={countsFigure} />
      <p>
        Graph 1 has three rings of six carbons, yet its count for cycle6 at C is 18. Any node of a ring can be
        its root, so each ring counts six times. Occurrences may overlap freely. There is one more rule:
        shapes of three or four nodes must match exactly, with no further edge among their nodes, so a
        triangle holds no wedge. Larger shapes count whatever else joins their nodes.
      </p>
      <p>
        Listing occurrences one by one is hopeless in a dense graph, where a few hundred nodes can hold
        trillions of rings. LSEK works the counts out from degrees, shared neighbours and numbers of walks
        instead, and they are exact.
      </p>
      <Exercise answer="Twelve: 2 rings × 6 roots. The way round the outside of both rings passes ten atoms, so it is no cycle6.">
        Naphthalene is two rings of six carbons that share an edge. What is its count for cycle6 at C?
      </Exercise>
      <Try link="view=explore&data=mutag&shapes=cycle6" action="Open Explore">
        See how much rings alone can say: every shape is switched off but cycle6. Switch the others back on,
        one at a time.
      </Try>
    </>
  );
}
