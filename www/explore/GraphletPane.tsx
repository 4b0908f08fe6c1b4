import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { graphs } from "../data/sources";
import type { Answered } from "../engine/useAnswer";
import { type CellChoice, GraphletGrid } from "../parts/GraphletGrid";
import { Pane } from "../parts/Pane";
import type { Shown } from "../wasm/lsek";
import { hoveredCell, node, occurrence, root, shape } from "./state";

function choose(choice: CellChoice): void {
  batch(() => {
    shape.value = choice.shape;
    root.value = graphs.value?.labels[choice.label];
    if (!choice.atNode) node.value = undefined;
    occurrence.value &&= 1;
    hoveredCell.value = undefined;
  });
}

export function GraphletPane({ shown }: { shown: Answered<Shown> }): JSX.Element {
  const [allShapes, setAllShapes] = useState(false);
  const table = shown.value?.table;
  const isTurning = table?.rows.some((row) => row.cells.some((cell) => cell.pastTurn));
  const tools = (
    <>
      <span class="hint">
        Count <b>n</b> over entropy S. Choose a cell, or a node of the graph.
        {isTurning && " ↓ marks a count past the turning point."}
        {table && table.leftOut > 0 && ` ${table.leftOut} rarer labels are left out.`}
      </span>
      <button class="link" aria-expanded={allShapes} onClick={() => setAllShapes(!allShapes)}>
        {allShapes ? "Fewer shapes" : "Longer shapes"}
      </button>
    </>
  );
  return (
    <Pane id="graphlets" title="Labeled graphlets" tools={tools} stale={shown.stale}>
      <GraphletGrid
        table={table}
        focus={shown.value?.spotlight.focus}
        allShapes={allShapes}
        onChoose={choose}
        onHover={(cell) => (hoveredCell.value = cell)}
      />
    </Pane>
  );
}
