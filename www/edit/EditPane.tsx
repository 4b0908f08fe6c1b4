// A copy of the chosen graph, and the tools that change it.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { isOneNetwork } from "../data/neighbourhoods";
import { graphs } from "../data/current";
import { canLearn } from "../data/targets";
import { IconButton } from "../parts/Icon";
import { Pane } from "../parts/Pane";
import { Figure } from "../parts/plot/Figure";
import { Segments } from "../parts/Segments";
import { graph, graphCamera, newGraphs, newNumber, newSource } from "../selection/state";
import type { NodeContributions } from "../wasm/lsek";
import { useContributions } from "../why/useContributions";
import "./edit.css";
import {
  act,
  brush,
  canRedo,
  clear,
  editNewGraph,
  endEditing,
  from,
  isChanged,
  redo,
  take,
  tool,
  undo,
} from "./state";
import type { Copy } from "./useCopy";
import { PredictedClass } from "./PredictedClass";
import { useNodeDrag } from "./useNodeDrag";

const TOOLS = [
  ["remove", "Remove", "Choose a node, an edge, or the × in a ring."],
  ["node", "+ Node", "Choose a node to grow from, or empty space."],
  ["ring", "+ Ring", "Choose an edge, a node or empty space for a ring of six."],
  ["link", "Link", "Choose two nodes to link or unlink."],
  ["label", "Label", "Choose a node to give it the label."],
] as const;
/** A menu of more labels than this would be slow to open and no use. */
const MAX_LABELS = 1000;

function undoByKey(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.target instanceof HTMLInputElement) return;
  if (key !== "z" && key !== "y") return;
  event.preventDefault();
  (key === "y" || event.shiftKey ? redo : undo)();
}

function Toolbox({ copy }: { copy: Copy }): JSX.Element {
  const labels = graphs.value?.labels ?? [];
  const tools = TOOLS.filter(([name]) => name !== "label" || labels.length > 1);
  // What a tool does is written beneath, so its button need not explain it.
  const options = tools.map(([name, words]) => [name, words] as const);
  const elsewhere = copy.edited.value?.elsewhere;
  return (
    <>
      <div class="toolbox">
        <Segments label="Tool" value={tool.value} options={options} onChange={take} />
        {labels.length > 1 && tool.value !== "remove" && tool.value !== "link" && (
          <select
            aria-label="Label to give"
            onChange={({ currentTarget }) => (brush.value = currentTarget.value)}
          >
            {labels.map(
              (name, label) =>
                (label < MAX_LABELS || label === copy.label) && (
                  <option value={name} selected={label === copy.label}>
                    {name}
                  </option>
                ),
            )}
          </select>
        )}
      </div>
      <p class="hint">
        {from.value === undefined
          ? `${TOOLS.find(([name]) => name === tool.value)?.[2]} Drag a node to move it.`
          : "Now choose the other node."}
        {elsewhere && (
          <button class="link for-keys" onClick={() => act(elsewhere)}>
            Add one in empty space
          </button>
        )}
      </p>
    </>
  );
}

/** Steps through a file of several new graphs. */
function NewGraphStepper({ numbers }: { numbers: number[] }): JSX.Element {
  const position = Math.max(0, numbers.indexOf(newNumber.value));
  const step = (by: number): void => editNewGraph(numbers.at((position + by) % numbers.length) ?? 1);
  return (
    <span class="tools">
      <IconButton icon="left" label="Previous new graph" onClick={() => step(-1)} />
      {position + 1} of {numbers.length.toLocaleString("en")}
      <IconButton icon="right" label="Next new graph" onClick={() => step(1)} />
    </span>
  );
}

export function EditPane({
  copy,
  contributions,
}: {
  copy: Copy;
  contributions: NodeContributions | undefined;
}): JSX.Element {
  const { value: edited, failure, stale } = copy.edited;
  const figure = useContributions(
    failure ? undefined : edited?.shown.figure,
    contributions,
    edited?.shown.about.number,
  );
  const [hovered, setHovered] = useState<number[]>([]);
  const { gestures, dragged } = useNodeDrag(edited);
  // Items are numbered afresh in each version.
  useLayoutEffect(() => setHovered([]), [edited]);
  useEffect(() => {
    addEventListener("keydown", undoByKey);
    return () => removeEventListener("keydown", undoByKey);
  }, []);

  const numbers = newGraphs.value?.numbers ?? [];
  const title = edited?.isDrawn
    ? "Your drawing"
    : newSource.value !== undefined
      ? "New graph"
      : `Copy of graph ${edited?.shown.about.number ?? graph.value}`;
  const tools = (
    <>
      <IconButton icon="undo" label="Undo" disabled={!isChanged.value} onClick={undo} />
      <span class="mirrored">
        <IconButton icon="undo" label="Redo" disabled={!canRedo.value} onClick={redo} />
      </span>
      <button title="Remove everything, to draw a graph from nothing" onClick={clear}>
        Clear
      </button>
      <button onClick={endEditing}>Done</button>
    </>
  );
  return (
    <Pane id="graph" main={isOneNetwork(graphs.value)} title={title} tools={tools} stale={stale}>
      {newSource.value !== undefined && !edited?.isDrawn && (
        <p class="facts">
          <strong title={edited?.shown.about.name}>{edited?.shown.about.name}</strong>
          {numbers.length > 1 && <NewGraphStepper numbers={numbers} />}
        </p>
      )}
      <Toolbox copy={copy} />
      {(failure ?? edited?.remark) && <p class="caption note">{failure ?? edited?.remark}</p>}
      <div class="editor" data-pointing={hovered.length > 0 || undefined}>
        <Figure
          figure={figure}
          title="Edited graph"
          view={{ camera: graphCamera.value, hovered, dragged }}
          gestures={gestures}
          onHover={setHovered}
          onPick={(pick, { isRepeat }) => {
            if (!isRepeat) act(pick ? edited?.actions[pick.items[0] ?? -1] : edited?.elsewhere);
          }}
        />
        <p class="hint" role="status">
          {edited?.shown.about.size}
        </p>
      </div>
      {canLearn(graphs.value) && !failure && <PredictedClass copy={copy} />}
    </Pane>
  );
}
