import type { JSX } from "preact";
import { pairFigure } from "../figures/pair";
import { Display, inline, m, power } from "../math";
import { ArticleFigure, Exercise, Try } from "../parts";

export function Kernel(): JSX.Element {
  return (
    <>
      <p>
        Write a graph's entropies in a fixed order, one for each shape and label, and you have a{" "}
        <dfn>vector</dfn>. Every graph gets a vector of the same length, whatever its size, so any two can be
        compared entry by entry. Common shapes would drown rare ones, so we first divide each entry by the
        entropy of one occurrence and compress it with asinh, a function that acts like a logarithm on large
        numbers. That step is ours, not the paper's.
      </p>
      <p>
        A <dfn>kernel</dfn> is a measure of how alike two things are. Ours takes the distance between two
        vectors {inline`x`} and {inline`y`}, and gives 1 when they are equal and nearly 0 when they are far
        apart:
      </p>
      <Display of={[m`K = exp ${m`( ${m`− γ`} ${power(m`‖ x − y ‖`, m`2`)} )`}`]} />
      <p>
        The number {inline`γ`} says what counts as far. By default it is 1 over the mean squared distance
        between the graphs of the set.
      </p>
      <ArticleFigure of={pairFigure} />
      <p>
        That is the whole of the Labeled Subgraph Entropy Kernel: count, take entropies, compare. The table of
        its values for all pairs is the <dfn>Gram matrix</dfn>. The next two methods never see a molecule.
        They need only this table, which is why one good kernel opens so many tools to graphs.
      </p>
      <Exercise answer="γ is 1 over that distance, so K = exp(−1), which is about 0.37.">
        Two graphs lie at exactly the mean squared distance of their set. What is their similarity, at the
        default γ?
      </Exercise>
      <Try link="view=explore&data=mutag&pair=2" action="Open Explore">
        Put graphs 1 and 2 side by side, and find the graphlets that account for their distance.
      </Try>
    </>
  );
}
