import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Answered } from "../engine/useAnswer";
import { GraphletGrid } from "../parts/GraphletGrid";
import { Pane } from "../parts/Pane";
import { chooseCell, hoveredCell } from "../selection/state";
import type { GraphletTable, GraphView, Shape } from "../wasm/lsek";

interface GraphletPaneProps {
  shown: Answered<GraphView>;
  /** In the editor, the table as it was before the last edit. */
  before: GraphletTable | undefined;
  /** The largest count of each shape in the set. */
  largest: ReadonlyMap<Shape, number>;
}

/** The shapes that occur neither in the set nor in these tables of an edited graph. */
function absentShapes(largest: GraphletPaneProps["largest"], tables: (GraphletTable | undefined)[]): Shape[] {
  const isIn = (table: GraphletTable | undefined, shape: Shape): boolean | undefined =>
    table?.rows.some(({ cells }) => (cells[table.shapes.indexOf(shape)]?.count ?? 0) > 0);
  const absent = [...largest].flatMap(([shape, n]) =>
    n > 0 || tables.some((it) => isIn(it, shape)) ? [] : [shape],
  );
  return absent.length < largest.size ? absent : [];
}

export function GraphletPane({ shown, before, largest }: GraphletPaneProps): JSX.Element {
  const [allShapes, setAllShapes] = useState(false);
  const [table, focus] = [shown.value?.table, shown.value?.highlight.focus];
  const isTurning = table?.rows.some((row) => row.cells.some((cell) => cell.isPastTurningPoint));
  const absent = absentShapes(largest, [table, before]).filter((shape) => shape !== focus?.shape);
  const tools = (
    <>
      {absent.length > 0 && !allShapes && (
        <span class="hint" title={absent.join(", ")}>
          {absent.length === 1 ? "1 shape occurs" : `${absent.length} shapes occur`} nowhere in this set.
        </span>
      )}
      <button
        class="link"
        title="Also longer paths, rings and stars, to switch on"
        aria-expanded={allShapes}
        onClick={() => setAllShapes(!allShapes)}
      >
        {allShapes ? "Fewer shapes" : "All shapes"}
      </button>
    </>
  );
  return (
    <Pane id="graphlets" title="Labeled graphlets" tools={tools} stale={shown.stale}>
      <div class="with-aside">
        <GraphletGrid
          table={largest.size > 0 || shown.failure ? table : undefined}
          focus={focus}
          allShapes={allShapes}
          folded={absent}
          before={before}
          onChoose={chooseCell}
          onHover={(cell) => (hoveredCell.value = cell)}
        />
        <div class="caption">
          <p>
            A <b>graphlet</b> is a small shape with one node, drawn in yellow, as its root. Each cell counts
            how often a shape occurs in this graph with its root on that row’s label. The small print is that
            count’s entropy.
          </p>
          <p>
            {before
              ? "The last edit changed the cells marked + or −."
              : "Choose a cell to light what it counts."}
            {isTurning &&
              " ↓ marks a count past the turning point, where more occurrences mean less entropy."}
            {table && table.leftOut > 0 && ` ${table.leftOut} rarer labels are left out.`}
          </p>
        </div>
      </div>
    </Pane>
  );
}
