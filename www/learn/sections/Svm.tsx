import type { JSX } from "preact";
import { marginFigure } from "../figures/margin";
import { inline } from "../math";
import { ArticleFigure, Try } from "../parts";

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
        Slide {inline`C`} above 10, and the machine on the whole kernel gets better and better at the
        molecules it has seen, but not at the others. It is learning its examples by heart. The fair test is{" "}
        <dfn>cross-validation</dfn>: deal the molecules into ten folds, and predict each fold with a machine
        trained on the other nine.
      </p>
      <p>
        There is a subtler trap. If you now pick the {inline`C`} with the best unseen score and report that
        score, the test has helped to choose the machine, and flatters it. <dfn>Nested</dfn> cross-validation
        makes the choice again inside each training part, so that the test fold stays truly unseen.
      </p>
      <Try link="view=classify&data=mutag&methods=lsek,counts,wl,labels" action="Open Classify">
        Score LSEK against plain counts and two other kernels, on the same folds. Is any gap larger than its
        error bars?
      </Try>
    </>
  );
}
