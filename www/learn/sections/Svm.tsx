import type { JSX } from "preact";
import { marginFigure } from "../figures/margin";
import { inline } from "../math";
import { ArticleFigure, Exercise, Try } from "../parts";

export function Svm(): JSX.Element {
  return (
    <>
      <p>
        To predict the class of a new molecule, draw a border between the classes and see on which side it
        falls. A <dfn>support vector machine</dfn>, or SVM, chooses the border with the widest empty{" "}
        <dfn>margin</dfn> around it. Real classes overlap, so points may enter the margin, at a penalty of{" "}
        {inline`C`} times how far they go in. Only the points that lie on the margin's edge, inside it or
        beyond it, the <dfn>support vectors</dfn>, decide where the border lies.
      </p>
      <ArticleFigure of={marginFigure} />
      <p>
        Slide {inline`C`} from 0.3 to 1000, and watch the row for the whole kernel. On the molecules that it
        has seen, the machine climbs from 90% to 97%. On the others it gains nothing: it wavers between 88%
        and 90%, and at 1000 drops to 85%. It is learning its examples by heart. The fair test is{" "}
        <dfn>cross-validation</dfn>: deal the molecules into ten folds, and predict each fold with a machine
        trained on the other nine.
      </p>
      <p>
        There is a subtler trap. If you now pick the {inline`C`} with the best unseen score and report that
        score, the test has helped to choose the machine, and flatters it. <dfn>Nested</dfn> cross-validation
        makes the choice again inside each training part, so that the test fold stays truly unseen.
      </p>
      <Exercise answer="It does not move. That molecule lay outside the margin, on its own side, so it added nothing to the penalty and nothing held the border away from it.">
        You remove one molecule that is not a support vector, and train again with the same kernel and C. How
        does the border move?
      </Exercise>
      <Try link="view=classify&data=mutag&methods=lsek,counts,wl,labels" action="Open Classify">
        Score LSEK against plain counts and two other kernels, on the same folds. Is any gap larger than its
        error bars?
      </Try>
    </>
  );
}
