// The shapes by label, with n and S in each cell and a switch on each shape.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { shapes } from "../state/settings";
import type { HighlightQuery, GraphletRow, GraphletTable, Shape } from "../wasm/lsek";
import { explained } from "./explained";
import { ShapeIcon } from "./marks";
import { TWELVE, shapesOn, switchShape } from "./shapeSwitches";
import { useCutEdges } from "./useCutEdges";

export interface CellChoice {
  shape: Shape;
  label: number;
  /** Whether it is in the row of the chosen node. */
  atNode: boolean;
}

interface GraphletGridProps {
  table: GraphletTable | undefined;
  /** An earlier table of the same shapes. The cells that have changed since are marked. */
  before?: GraphletTable;
  focus: HighlightQuery | undefined;
  /** Whether the longer shapes have columns even when they are off. */
  allShapes?: boolean;
  /** Shapes that have no column, unless `allShapes`. */
  folded?: Shape[];
  /** Whether it has the twelve shapes and no switches, whatever the page's settings. */
  fixed?: boolean;
  onChoose: (choice: CellChoice) => void;
  onHover?: (choice: CellChoice | undefined) => void;
}

export function GraphletGrid(props: GraphletGridProps): JSX.Element {
  const { table, before, focus, allShapes, folded, fixed, onChoose, onHover } = props;
  const on = fixed ? TWELVE : shapesOn(TWELVE);
  const columns = shapes.filter(
    (card) => allShapes || ((card.isDefault || on.includes(card.shape)) && !folded?.includes(card.shape)),
  );

  const grid = useRef<HTMLDivElement>(null);
  // Scrolls to the chosen shape when that changes. A `fixed` grid also does so when it first shows.
  const shapeBefore = useRef(focus?.shape);
  useLayoutEffect(() => {
    if (fixed || (shapeBefore.current !== undefined && shapeBefore.current !== focus?.shape))
      revealChosen(grid.current);
    shapeBefore.current = focus?.shape;
  }, [focus?.shape]);
  useCutEdges(grid);

  const isChosenRow = (row: GraphletRow, atNode: boolean): boolean =>
    focus?.label === row.label && atNode === (focus.node !== undefined);
  // Where the chosen cell is not in the table, Tab reaches the first.
  const hasChosen =
    columns.some(({ shape }) => shape === focus?.shape) &&
    ((table?.atNode && isChosenRow(table.atNode, true)) ||
      table?.rows.some((row) => isChosenRow(row, false)));
  const firstShape = columns.find(({ shape }) => table?.shapes.includes(shape))?.shape;

  const cells = (row: GraphletRow, atNode: boolean): JSX.Element[] =>
    columns.map(({ shape }) => {
      const column = table?.shapes.indexOf(shape) ?? -1;
      const cell = row.cells[column];
      if (!cell) return <td key={shape} class="off" />;
      const was = before && (before.rows.find(({ label }) => label === row.label)?.cells[column]?.count ?? 0);
      const change = was === undefined || was === cell.count ? undefined : was < cell.count ? "+" : "−";
      const choice = { shape, label: row.label, atNode };
      const isChosen = focus?.shape === shape && isChosenRow(row, atNode);
      const isTabStop = hasChosen ? isChosen : row === table?.rows[0] && shape === firstShape;
      // Voice control needs the accessible name to contain the visible text unbroken.
      const about = `${shape} at ${atNode ? "this node" : row.name}: ${cell.n}, ${cell.entropy}`;
      return (
        <td key={shape}>
          <button
            aria-label={cell.isPastTurningPoint ? `${about}, past the turning point` : about}
            aria-description={`n = ${cell.exact}, S = ${cell.entropy}`}
            aria-pressed={isChosen}
            tabIndex={isTabStop ? 0 : -1}
            data-zero={cell.count === 0 || undefined}
            style={{ "--weight": cell.weight }}
            onClick={() => onChoose(choice)}
            onPointerEnter={({ pointerType }) =>
              pointerType === "mouse" && onHover?.(cell.count > 0 ? choice : undefined)
            }
          >
            {change && <i key={cell.exact} data-change={change} title={`was ${was?.toLocaleString("en")}`} />}
            <b>{cell.n}</b>{" "}
            {cell.count > 0 && (
              <small>
                {cell.entropy}
                {cell.isPastTurningPoint && " ↓"}
              </small>
            )}
          </button>
        </td>
      );
    });

  return (
    <div
      ref={grid}
      class="graphlet-grid"
      onPointerLeave={() => onHover?.(undefined)}
      onKeyDown={moveBetweenCells}
    >
      <table hidden={!table && !fixed}>
        <thead>
          <tr>
            <th scope="col" class="corner">
              Root
            </th>
            {columns.map(({ shape, meaning }) => (
              <th key={shape} scope="col">
                <label {...explained(shape, meaning)} data-off={!on.includes(shape) || undefined}>
                  <ShapeIcon shape={shape} />
                  <span>
                    <input
                      type="checkbox"
                      role="switch"
                      hidden={fixed}
                      disabled={fixed || on.join() === shape}
                      checked={on.includes(shape)}
                      onChange={() => switchShape(shape, TWELVE)}
                    />
                    {shape}
                  </span>
                </label>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {table?.atNode && (
            <tr class="at-node">
              <th scope="row">Node {table.nodeName ?? (focus?.node ?? 0) + 1}</th>
              {cells(table.atNode, true)}
            </tr>
          )}
          {table?.rows.map((row) => (
            <tr key={row.label}>
              <th scope="row" title={row.name}>
                {row.name} <small>×{row.nodes.toLocaleString("en")}</small>
              </th>
              {cells(row, false)}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** Sideways only: `scrollIntoView` would move the page too. */
function revealChosen(grid: HTMLElement | null): void {
  const cell = grid?.querySelector('td:has([aria-pressed="true"])');
  if (grid && cell)
    grid.scrollLeft += Math.max(0, cell.getBoundingClientRect().right - grid.getBoundingClientRect().right);
}

/** The cells are one stop for Tab, and the arrows move among them. */
function moveBetweenCells(event: KeyboardEvent): void {
  const cell = event.target instanceof HTMLButtonElement ? event.target.closest("td") : null;
  const row = cell?.closest("tr");
  if (!cell || !row) return;
  const inRow = [...row.querySelectorAll("button")];
  const beside = (by: number): Element | undefined =>
    inRow[inRow.indexOf(event.target as HTMLButtonElement) + by];
  const inColumn = (other: Element | null): Element | null | undefined =>
    other?.children[cell.cellIndex]?.querySelector("button");
  const next = {
    ArrowLeft: beside(-1),
    ArrowRight: beside(1),
    ArrowUp: inColumn(row.previousElementSibling),
    ArrowDown: inColumn(row.nextElementSibling),
  }[event.key];
  if (!(next instanceof HTMLElement)) return;
  event.preventDefault();
  next.focus();
  next.click();
}
