import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Answered } from "../engine/useAnswer";
import { GraphletGrid } from "../parts/GraphletGrid";
import { Pane } from "../parts/Pane";
import { chooseCell, edits, hoveredCell } from "../selection/state";
import type { GraphletTable, GraphView } from "../wasm/lsek";

interface GraphletPaneProps {
  shown: Answered<GraphView>;
  /** Of a copy, the table before its last edit. */
  before: GraphletTable | undefined;
}

export function GraphletPane({ shown, before }: GraphletPaneProps): JSX.Element {
  const [allShapes, setAllShapes] = useState(false);
  const table = shown.value?.table;
  const isTurning = table?.rows.some((row) => row.cells.some((cell) => cell.isPastTurningPoint));
  const tools = (
    <>
      <span class="hint">
        Count <b>n</b>, entropy S below.{" "}
        {before
          ? "The last edit changed those marked + or −."
          : edits.value
            ? "Choose a cell to light it."
            : "Choose a cell, or a node of the graph."}
        {isTurning && " ↓ marks a count past the turning point."}
        {table && table.leftOut > 0 && ` ${table.leftOut} rarer labels are left out.`}
      </span>
      <button
        class="link"
        title="Paths of up to 9 nodes, rings of up to 10 and stars of up to 8 leaves, to switch on"
        aria-expanded={allShapes}
        onClick={() => setAllShapes(!allShapes)}
      >
        {allShapes ? "Fewer shapes" : "Longer shapes"}
      </button>
    </>
  );
  return (
    <Pane id="graphlets" title="Labeled graphlets" tools={tools} stale={shown.stale}>
      <GraphletGrid
        table={table}
        focus={shown.value?.highlight.focus}
        allShapes={allShapes}
        before={before}
        onChoose={chooseCell}
        onHover={(cell) => (hoveredCell.value = cell)}
      />
    </Pane>
  );
}
