import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type FigureData, figureCsv, figureExcerpt } from "../../wasm/lsek";
import { Dialog } from "../Dialog";
import { download } from "../exports";

const ROWS = 300;
const COLUMNS = 20;

/** A figure's numbers as a table. */
export function Numbers({
  title,
  figure,
  onClose,
}: {
  title: string;
  figure: FigureData;
  onClose: () => void;
}): JSX.Element {
  const { header, rows, cut } = useMemo(() => figureExcerpt(figure, ROWS, COLUMNS), [figure]);
  return (
    <Dialog title={`${title}: the numbers`} onClose={onClose}>
      <p>
        {cut && "This is the start of the table. "}
        <button class="link" onClick={() => download(title, "csv", () => figureCsv(figure))}>
          Save all of it as CSV
        </button>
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
