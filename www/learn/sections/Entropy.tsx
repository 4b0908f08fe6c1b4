import type { JSX } from "preact";
import { potentialFigure } from "../figures/potential";
import { Display, inline, m, over, power, under } from "../math";
import { ArticleFigure, Try } from "../parts";

const ratio = (exponent: string): JSX.Element => power(m`( σ / r )`, m`${exponent}`);

export function Entropy(): JSX.Element {
  return (
    <>
      <p>
        The paper does not compare the counts themselves. It pictures the graph as a gas, in which nodes are
        particles and each graphlet is a small cluster of them, and asks for the <dfn>entropy</dfn> of those
        clusters: roughly, the logarithm of the number of ways they could be arranged.
      </p>
      <p>
        Two joined particles repel when they are very close, attract a little farther out, and ignore each
        other from afar. Their energy at a distance {inline`r`} is the <dfn>Lennard-Jones well</dfn>, with
        depth {inline`D`} and contact distance {inline`σ`}:
      </p>
      <Display of={[m`v ( r ) = 4 D [ ${ratio("12")} − ${ratio("6")} ]`]} />
      <p>
        Summing over a row of distances, with more weight where the energy is low, gives the strength{" "}
        {inline`ε`} of one edge, and from it a single number {inline`a`}. Here {inline`β`} is the coldness of
        the gas, and {inline`R`} is minus the number of steps in the sum.
      </p>
      <Display
        of={[
          m`ε = ${power(m`e`, m`β`)} ${under(m`∑`, m`r`)} ${power(m`e`, m`− v ( r )`)} + R`,
          m`a = ln ε − β ${over(m`ε − R`, m`ε`)}`,
        ]}
      />
      <p>
        All the physics ends up in {inline`a`}. For a shape with {inline`l`} nodes and {inline`d`} edges that
        occurs {inline`n`} times, the entropy is
      </p>
      <Display of={[m`S ( n ) = n ( d a − l ln l − ln n )`]} />
      <ArticleFigure of={potentialFigure} />
      <p>
        Read it as a count times a price. Each occurrence is worth more if its shape has many edges, and a
        little less the more of them there are. Past a <dfn>turning point</dfn> the discount wins, and entropy
        falls. The paper gives no values for its parameters, so we chose a well deep enough to put that point
        beyond 400 million occurrences of any shape.
      </p>
      <Try link="view=explore&data=mutag&depth=1" action="Open Explore">
        Start from a shallow well, where arrows in the table mark counts past their turning point. Deepen it,
        and see the picture settle once {inline`a`} passes 5.
      </Try>
    </>
  );
}
