import type { JSX } from "preact";
import { mapFigure } from "../figures/map";
import { ArticleFigure, Exercise, Try } from "../parts";

export function Kpca(): JSX.Element {
  return (
    <>
      <p>
        From a table of distances between towns you could redraw the map. A Gram matrix likewise places each
        graph as a point, with similar graphs close together, but in a space of far too many dimensions to
        look at. <dfn>Kernel PCA</dfn>, short for principal component analysis, finds the direction in which
        the points spread most, then the best at right angles to that, and so on. These directions, PC1, PC2
        and PC3, come from the leading eigenvectors of the centred Gram matrix.
      </p>
      <ArticleFigure of={mapFigure} />
      <p>
        The map was made without knowing which molecules are mutagenic, and still the two classes mostly keep
        apart. Before you are too impressed, colour it by size. Mutagenic molecules here tend to be larger,
        and counting atoms does nearly as well. Remember too that three axes hold only about half of the
        spread: points that look close may differ in a direction that you cannot see.
      </p>
      <Exercise answer="Close markers may differ along the axes that are not drawn, so check their similarity. Distant ones do differ: leaving out axes can shorten a distance, but never lengthen it.">
        Two markers lie almost on top of each other. Must their molecules be alike? And if two lie far apart,
        must they differ?
      </Exercise>
      <Try link="view=explore&data=mutag&edit=copy" action="Open the editor">
        Take a ring off a molecule with the × inside it, and watch its point travel across the map.
      </Try>
    </>
  );
}
