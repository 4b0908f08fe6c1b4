import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { ShapeIcon } from "../../parts/marks";
import { Figure } from "../../parts/plot/Figure";
import { type IsomerRow, isomers } from "../../wasm/lsek";
import type { FigureSpec } from "../parts";
import { isomerRow } from "../state";

const NAMES = ["Trimethylamine", "Isopropylamine"];
const ENLARGED = { camera: { yaw: 0, pitch: 0, zoom: 1.1, x: 0, y: 0 } };

function Row({ row: { shape, root, counts }, index }: { row: IsomerRow; index: number }): JSX.Element {
  const comparison = counts[0] === counts[1] ? "same" : "differ";
  return (
    <tr data-counts={comparison}>
      <th scope="row">
        <button aria-pressed={index === isomerRow.value} onClick={() => (isomerRow.value = index)}>
          <ShapeIcon shape={shape} /> {shape}
          {root && ` at ${root}`}
        </button>
      </th>
      {counts.map((count) => (
        <td>{count}</td>
      ))}
      <td>{comparison}</td>
    </tr>
  );
}

function Live(): JSX.Element {
  const rows = useMemo(isomers, []);
  return (
    <>
      <div class="two-graphs">
        {NAMES.map((name, side) => (
          <div>
            <b>{name}</b>
            <Figure figure={rows[isomerRow.value]?.figures[side]} title={name} view={ENLARGED} />
          </div>
        ))}
      </div>
      <table class="isomer-counts">
        {["Shapes alone", "With the root's label"].map((heading, isLabeled) => (
          <tbody>
            <tr>
              <th scope="rowgroup">{heading}</th>
              <th scope="col">left</th>
              <th scope="col">right</th>
              <td />
            </tr>
            {rows.map((row, index) => !row.root === !isLabeled && <Row row={row} index={index} />)}
          </tbody>
        ))}
      </table>
    </>
  );
}

export const isomersFigure: FigureSpec = {
  id: "isomers",
  title: "Same atoms, same skeleton",
  caption:
    "Choose a row to light its graphlets. Shapes alone give both molecules the same counts; with the root's label, every count differs. A wedge counts once from each end, and hydrogens are left out.",
  Live,
};
