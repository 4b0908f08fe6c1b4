import type { JSX } from "preact";
import { refinementFigure } from "../figures/refinement";
import { ArticleFigure, Exercise, Try } from "../parts";

export function Refinement(): JSX.Element {
  return (
    <>
      <p>
        Graphlets are not the only small parts that one can count. The best-known graph kernel uses{" "}
        <dfn>Weisfeiler-Lehman refinement</dfn>. Give each node a colour, at first its label. In each round,
        every node looks at its own colour and those of its neighbours, and takes a new colour that stands for
        that combination. After two rounds a colour describes what lies within two edges of its node. The
        graph's vector counts the nodes of each colour in each round.
      </p>
      <ArticleFigure of={refinementFigure} />
      <p>
        Refinement is fast, and it heeds every label in a neighbourhood where a labeled graphlet heeds one.
        But a node never learns whether two of its neighbours are joined, so refinement cannot see a ring
        close. In a ring of six and in a pair of triangles, every node has two neighbours that look just like
        it, for ever. Graph neural networks that pass messages along edges have the same blind spot. Counting
        triangles settles the matter at once.
      </p>
      <Exercise answer="Three. After one round, the two ends differ from the four inner nodes. After two, the inner nodes beside an end differ from the two in the middle. Further rounds split nothing, since each colour is then a pair of mirror images.">
        How many colours does refinement end with on a path of six unlabeled nodes?
      </Exercise>
      <Try link="view=explore&data=toys&graph=11&beside=wl" action="Open Explore">
        Here are twelve toy graphs on two maps. Under Weisfeiler-Lehman the ring of six shares its marker with
        the two triangles. Under graphlets each has its own.
      </Try>
    </>
  );
}
