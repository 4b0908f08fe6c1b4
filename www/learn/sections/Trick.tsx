import type { JSX } from "preact";
import { liftFigure } from "../figures/lift";
import { Display, inline, m, power } from "../math";
import { ArticleFigure, Exercise, Try } from "../parts";

export function Trick(): JSX.Element {
  return (
    <>
      <p>
        How can a table of similarities be enough to draw a map, or a border? Start with ordinary vectors.
        Their <dfn>inner product</dfn> {inline`x · y`} multiplies them entry by entry and adds up the results,
        so it is large when both are large in the same places. It also holds all of their geometry. A vector's
        squared length is {inline`x · x`}, and the squared distance between two is
      </p>
      <Display of={[m`${power(m`‖ x − y ‖`, m`2`)} = x · x + y · y − 2 x · y`]} />
      <p>
        PCA and the SVM can both be written so that they touch their points only through inner products. Now
        suppose that no straight border fits the data. We can give each point more coordinates, computed from
        those that it has, and look for a straight border in that larger space.
      </p>
      <ArticleFigure of={liftFigure} />
      <p>
        Here each number {inline`x`} became the pair ({inline`x`}, {inline`x`}²). The inner product of two
        such pairs is{" "}
        <span style={{ whiteSpace: "nowrap" }}>
          {inline`x y + x`}²{inline`y`}²
        </span>
        , which we can work out from {inline`x`} and {inline`y`} without lifting anything. That is the{" "}
        <dfn>kernel trick</dfn>. A kernel is an inner product in some larger space, and any method that needs
        only inner products can work in that space without ever visiting it. For our kernel the space has
        infinitely many dimensions, and still each entry of the Gram matrix costs one exponential.
      </p>
      <Exercise
        answer={
          <>
            Put the kernel in the place of the inner product: the squared distance is 1 + 1 − 2 × 0.61 = 0.78,
            so they lie 0.88 apart.
          </>
        }
      >
        Graphs 1 and 2 have similarity 0.61, and every graph has similarity 1 with itself. How far apart are
        they in the kernel's space?
      </Exercise>
      <Try link="view=explore&data=mutag&kernel=linear" action="Open Explore">
        This is the map with no trick: the plain inner product of the vectors. Under Settings, change the base
        kernel to rbf, and watch the clusters bend.
      </Try>
    </>
  );
}
