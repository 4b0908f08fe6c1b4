import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type FigureData, figureCsv, figureExcerpt } from "../../wasm/lsek";
import { Dialog } from "../Dialog";
import { type Exportable, download, fileTitle } from "../exports";

const ROWS = 300;
const COLUMNS = 20;

/** A figure's numbers as a table. */
export function Numbers({
  of,
  figure,
  onClose,
}: {
  of: Exportable;
  figure: FigureData;
  onClose: () => void;
}): JSX.Element {
  const { header, rows, cut } = useMemo(() => figureExcerpt(figure, ROWS, COLUMNS), [figure]);
  return (
    <Dialog title={`${of.title}: the numbers`} onClose={onClose}>
      <p>
        {cut && "This is the start of the table. "}
        {of.unfinished ? (
          "Its work is not finished, so some cells are empty."
        ) : (
          <button
            class="link"
            onClick={() => download(fileTitle(of), "csv", () => figureCsv(figure, of.madeWith ?? {}))}
          >
            Save all of it as CSV
          </button>
        )}
      </p>
      <table class="numbers">
        <thead>
          <tr>
            {header.map((name) => (
              <th scope="col">{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr>
              {row.map((cell) => (
                <td>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}
