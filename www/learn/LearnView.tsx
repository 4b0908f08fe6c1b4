import type { JSX } from "preact";
import { isSingleFile } from "../offline/register";
import { embedded, embeddedPane } from "../state/page";
import { countsFigure } from "./figures/counts";
import { isomersFigure } from "./figures/isomers";
import { liftFigure } from "./figures/lift";
import { mapFigure } from "./figures/map";
import { marginFigure } from "./figures/margin";
import { marketFigure } from "./figures/market";
import { pairFigure } from "./figures/pair";
import { potentialFigure } from "./figures/potential";
import { refinementFigure } from "./figures/refinement";
import { scalesFigure } from "./figures/scales";
import "./article.css";
import "./figures.css";
import { ArticleFigure } from "./parts";
import { printArticle, usePrinting } from "./print";
import "./print.css";
import { useSectionScroll } from "./scroll";
import { Counting } from "./sections/Counting";
import { Entropy } from "./sections/Entropy";
import { Findings } from "./sections/Findings";
import { Graphlets } from "./sections/Graphlets";
import { Kernel } from "./sections/Kernel";
import { Kpca } from "./sections/Kpca";
import { Markets } from "./sections/Markets";
import { Refinement } from "./sections/Refinement";
import { Scales } from "./sections/Scales";
import { Svm } from "./sections/Svm";
import { Trick } from "./sections/Trick";
import { SECTIONS, type SectionId, section } from "./state";

const CONTENT: Record<SectionId, { title: string; Body: () => JSX.Element }> = {
  graphlets: { title: "Shapes with a root", Body: Graphlets },
  counting: { title: "Counting them", Body: Counting },
  entropy: { title: "From counts to entropy", Body: Entropy },
  kernel: { title: "From vectors to a kernel", Body: Kernel },
  kpca: { title: "Drawing the map", Body: Kpca },
  svm: { title: "Drawing the border", Body: Svm },
  trick: { title: "The kernel trick", Body: Trick },
  refinement: { title: "Another way to count", Body: Refinement },
  scales: { title: "Many scales at once", Body: Scales },
  markets: { title: "A market as a network", Body: Markets },
  findings: { title: "What holds, and what does not", Body: Findings },
};

const FIGURES = [
  isomersFigure,
  countsFigure,
  potentialFigure,
  pairFigure,
  mapFigure,
  marginFigure,
  liftFigure,
  refinementFigure,
  scalesFigure,
  marketFigure,
];

function Article(): JSX.Element {
  const goTo = useSectionScroll();
  usePrinting();
  return (
    <article>
      <header>
        <h2>How alike are two graphs?</h2>
        <p>
          Molecules, proteins and markets can all be drawn as networks. A 2023 paper gives a way to measure
          how alike two of them are: the Labeled Subgraph Entropy Kernel, or LSEK. Here it is in a quarter of
          an hour, with every figure computed in your browser as you play with it.
        </p>
        <button class="link prints" onClick={printArticle}>
          Print it, with every figure and answer
        </button>
      </header>
      <nav aria-label="Contents">
        <ol>
          {SECTIONS.map((id) => (
            <li>
              <a
                href={`#view=learn&section=${id}`}
                aria-current={id === section.value ? "location" : undefined}
                onClick={(event) => {
                  event.preventDefault();
                  goTo(id);
                }}
              >
                {CONTENT[id].title}
              </a>
            </li>
          ))}
        </ol>
      </nav>
      {BODY}
      <footer>
        <p>
          The method is from Sun, Ai, Zhang and Hancock,{" "}
          <a href="https://arxiv.org/abs/2303.13543">Labeled Subgraph Entropy Kernel</a> (2023). MUTAG is from
          Debnath and others (1991), as prepared by Kriege and Mutzel (2012).{" "}
          {!isSingleFile && <a href="./credits.txt">All credits and licences</a>}
        </p>
      </footer>
    </article>
  );
}

/** Made once, so that scrolling from one section to the next redraws only the contents. */
const BODY = SECTIONS.map((id) => {
  const { title, Body } = CONTENT[id];
  return (
    <section data-section={id}>
      <h2 tabIndex={-1}>{title}</h2>
      <Body />
    </section>
  );
});

export function LearnView(): JSX.Element {
  if (!embedded.value) return <Article />;
  const spec = FIGURES.find(({ id }) => id === (embeddedPane.value ?? mapFigure.id));
  return <>{spec && <ArticleFigure key={spec.id} of={spec} />}</>;
}
