import type { JSX } from "preact";
import { ShapeIcon } from "../../parts/marks";
import { isomersFigure } from "../figures/isomers";
import { ArticleFigure, Exercise, Try } from "../parts";

export function Graphlets(): JSX.Element {
  return (
    <>
      <p>
        A <dfn>graph</dfn> is a set of nodes, some pairs of which are joined by edges. In a molecule the nodes
        are atoms and the edges are bonds, and each node has a <dfn>label</dfn>: C for carbon, N for nitrogen.
        Two graphs cannot simply be laid on top of each other, because nothing says which node of one goes
        with which node of the other.
      </p>
      <p>
        So we describe a graph by its small parts. A <dfn>graphlet</dfn> is a shape of a few nodes, such as a
        wedge <ShapeIcon shape="wedge" /> or a star <ShapeIcon shape="star3" />, and we can count how often it
        occurs without numbering the nodes at all. But shapes ignore labels. These two molecules have the same
        atoms and the same skeleton, so no count of shapes will ever tell them apart.
      </p>
      <ArticleFigure of={isomersFigure} />
      <p>
        Heeding every label in a shape would split it into thousands of kinds, most of them too rare to be of
        use. The paper's idea is to heed just one. Each shape has a marked node, its <dfn>root</dfn>, drawn
        here in yellow, and a <dfn>labeled graphlet</dfn> is a shape together with the label of its root. A
        star around nitrogen is now a different thing from a star around carbon.
      </p>
      <Exercise answer="Twelve. Any two of the four outer atoms are the ends of a wedge, which makes six wedges, and each has two ends to be its root.">
        A carbon is joined to four others, and there are no other edges. How many wedges does this star hold,
        if each counts once from each end?
      </Exercise>
      <Try link="view=explore&data=mutag&shape=star3&root=N&occurrence=1" action="Open Explore">
        In a real molecule, find the star rooted at nitrogen, which chemists call a nitro group. Then step
        through the graphs until you find one that has two.
      </Try>
    </>
  );
}
