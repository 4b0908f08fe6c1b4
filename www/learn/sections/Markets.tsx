import type { JSX } from "preact";
import { marketFigure } from "../figures/market";
import { ArticleFigure, Exercise, Try } from "../parts";

export function Markets(): JSX.Element {
  return (
    <>
      <p>
        A graph need not be a molecule. Make each stock a node, and join two stocks if their daily returns
        were strongly <dfn>correlated</dfn>, moving in step or in opposition, over the last 28 trading days.
        “Strongly” means among the top 5% of all pairs on all days. Every day now has a network of its own.
      </p>
      <p>
        In calm times stocks go their own ways, and the network is nearly empty. In a panic everything falls
        together, edges appear everywhere, and triangles multiply faster still. The entropy of the triangles
        turns that into one number a day. The paper sets it against the <dfn>von Neumann entropy</dfn>, an
        older measure taken from the network's eigenvalues.
      </p>
      <ArticleFigure of={marketFigure} />
      <p>
        Crashes stand out sharply, and the calm years are much quieter than in the older measure. A spike
        outlasts its crash, for the dull reason that each network remembers 28 days. Notice also how closely
        the plain number of edges follows the entropy. And none of this is a forecast. The paper reads the
        rise just before Black Monday as an early warning, but prices were already falling that week.
      </p>
      <Exercise answer="There are 23 × 22 × 21 / 6 = 1,771 triangles, and each has 3 roots, so n = 5,313. On Black Monday it reached 4,098.">
        On a day when all 23 stocks are joined to each other, what is the count n of triangles?
      </Exercise>
      <Try link="view=market&data=nyse23&day=1987-10-05&span=1987-06-01,1988-03-31" action="Open Market">
        Press Play two weeks before Black Monday, and watch the network fill with edges.
      </Try>
    </>
  );
}
