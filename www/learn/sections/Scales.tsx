import type { JSX } from "preact";
import { scalesFigure } from "../figures/scales";
import { ArticleFigure, Exercise, Try } from "../parts";

export function Scales(): JSX.Element {
  return (
    <>
      <p>
        The paper's kernel sees which atoms are linked, but not how. To it, benzene and cyclohexane are the
        same ring of six carbons. It also sees nothing that is wider than its largest shape, and none of the
        numbers that nodes may carry, such as their positions.
      </p>
      <ArticleFigure of={scalesFigure} />
      <p>
        The mean of several kernels is again a kernel, so we need not choose among them. Our method{" "}
        <dfn>lsek-multiscale</dfn> averages parts that each look at one scale. Some count the nodes by their
        colours, in rounds of refinement that heed the kinds of bond. Some are the graphlet entropies of this
        article. Some count the pairs of nodes at each distance, up to eight edges apart. Where nodes carry
        numbers, one more part sorts those into bins and counts them too.
      </p>
      <p>
        More is not always better. It gains most on proteins, on graphs with numbers on their nodes, and in
        predicting a quantity such as solubility. On MUTAG it classifies no better than the paper's kernel,
        and most of what it gains elsewhere comes from the nodes and the paths, not from the entropies.
      </p>
      <Exercise answer="The parts that count refined colours. The kinds of bond enter a node's colour in the first round, so every carbon of benzene gets one colour and every carbon of cyclohexane another. Parts that use only the elements still give 1.">
        Benzene and cyclohexane are both a ring of six carbons, with aromatic bonds in one and single bonds in
        the other. Which parts are sure to tell them apart?
      </Exercise>
      <Try link="view=explore&data=mutag&beside=lsek-multiscale" action="Open Explore">
        Put the two maps side by side. Select a cluster in one, and see whether it holds together in the
        other.
      </Try>
    </>
  );
}
