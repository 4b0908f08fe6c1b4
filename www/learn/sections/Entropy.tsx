import type { JSX } from "preact";
import { potentialFigure } from "../figures/potential";
import { Display, inline, m, over, power, under } from "../math";
import { ArticleFigure, Exercise, Try } from "../parts";

const ratio = (exponent: string): JSX.Element => power(m`( σ / r )`, m`${exponent}`);

export function Entropy(): JSX.Element {
  return (
    <>
      <p>
        The paper does not compare the counts themselves. It first turns each into an <dfn>entropy</dfn>, and
        the idea is that of a count times a price. Each occurrence of a shape adds something. It adds more if
        the shape has many edges, so a ring is worth more than a wedge. And it adds a little less the more of
        them there already are, as the hundredth ring tells you less than the first.
      </p>
      <p>
        So entropy grows almost in step with the count, and bends slowly downward. Far enough out lies a{" "}
        <dfn>turning point</dfn>, where the discount wins and entropy falls. A single number, {inline`a`}, is
        the price of one edge, and decides how far out that is. It comes from the depth of the well in this
        figure.
      </p>
      <ArticleFigure of={potentialFigure} />
      <p>
        That is all that you need in order to read on. In symbols, a shape with {inline`l`} nodes and{" "}
        {inline`d`} edges that occurs {inline`n`} times has the entropy
      </p>
      <Display of={[m`S ( n ) = n ( d a − l ln l − ln n )`]} />
      <p>
        where the bracket is the price, and {inline`ln n`} the discount. To find {inline`a`}, the paper
        pictures the graph as a gas, with nodes for particles and graphlets for small clusters of them.
        Entropy is then, roughly, the logarithm of the number of ways in which the clusters could be arranged.
        Two joined particles repel when very close, attract a little farther out, and ignore each other from
        afar. Their energy at a distance {inline`r`} is the <dfn>Lennard-Jones well</dfn>, with depth{" "}
        {inline`D`} and contact distance {inline`σ`}:
      </p>
      <Display of={[m`v ( r ) = 4 D [ ${ratio("12")} − ${ratio("6")} ]`]} />
      <p>
        Summing over a row of distances, with more weight where the energy is low, gives the strength{" "}
        {inline`ε`} of one edge, and from it {inline`a`}. Here {inline`β`} is the inverse temperature of the
        gas, and {inline`R`} is minus the number of steps in the sum.
      </p>
      <Display
        of={[
          m`ε = ${power(m`e`, m`β`)} ${under(m`∑`, m`r`)} ${power(m`e`, m`− v ( r )`)} + R`,
          m`a = ln ε − β ${over(m`ε − R`, m`ε`)}`,
        ]}
      />
      <p>
        The paper gives no values for these parameters, so we chose a well deep enough to put the turning
        point beyond 400 million occurrences of any shape.
      </p>
      <Exercise answer="Not quite: it is 2,098 rather than 2,123. Doubling n takes ln 2 off the price of each of the 36 occurrences, which is 25 in all.">
        At the default depth, a count of 18 for cycle6 has an entropy of 1,062. Is that of 36 twice as large?
      </Exercise>
      <Try link="view=explore&data=mutag&depth=1" action="Open Explore">
        Start from a shallow well, where arrows in the table mark counts past their turning point. Deepen it
        under Settings, and see the map settle once {inline`a`} passes 5.
      </Try>
    </>
  );
}
