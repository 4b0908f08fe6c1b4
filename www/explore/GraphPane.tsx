import { batch, useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { cutNeighbourhoods, isOneNetwork } from "../data/neighbourhoods";
import { graphs } from "../data/current";
import { beginEditing } from "../edit/state";
import { type Answered, useAnswer } from "../engine/useAnswer";
import { IconButton } from "../parts/Icon";
import { ClassChip } from "../parts/marks";
import { Occurrences } from "../parts/Occurrences";
import { Pane } from "../parts/Pane";
import { cameraGestures } from "../parts/plot/camera";
import { Figure } from "../parts/plot/Figure";
import { graph, graphCamera, hoveredCell, node, occurrence, pair, showGraph } from "../selection/state";
import type { GraphInfo, Camera, HighlightQuery, GraphView, NodeContributions } from "../wasm/lsek";
import { askWhy } from "../why/subject";
import { isLit, useContributions } from "../why/useContributions";
import { Search } from "./Search";
import { GraphNumber, Stepper, known } from "./Stepper";

function Facts({
  about,
  children,
}: {
  about: GraphInfo | undefined;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <p class="facts">
      {about?.name && <strong title={about.name}>{about.name}</strong>}
      {about && <ClassChip about={about} />}
      <span>{about?.size}</span>
      {children}
    </p>
  );
}

function Second({ number, focus }: { number: number; focus: HighlightQuery }): JSX.Element {
  const camera = useSignal<Camera>();
  const showing = { number, focus: { shape: focus.shape, label: focus.label }, chosen: true };
  const shown = useAnswer(graphs.value, "showGraph", [showing]).value;
  return (
    <div>
      <Facts about={shown?.about} />
      <Figure
        figure={shown?.figure}
        title="Second graph"
        view={{ camera: camera.value }}
        gestures={cameraGestures(camera, "slide")}
      />
    </div>
  );
}

function PairTools({ second }: { second: number }): JSX.Element {
  return (
    <>
      <GraphNumber
        label="Go to graph number"
        number={graph.value}
        onChoose={(first) => showGraph(first, second)}
      />
      <GraphNumber label="Second graph's number" number={second} onChoose={(next) => (pair.value = next)} />
      <IconButton icon="close" label="Close the second graph" onClick={() => (pair.value = undefined)} />
    </>
  );
}

function Actions(): JSX.Element {
  return (
    <span class="actions">
      <button
        class="link opens-editor"
        title="Change a copy of this graph, and watch it move"
        onClick={beginEditing}
      >
        Edit
      </button>
      {isOneNetwork(graphs.value) ? (
        <button
          class="link"
          title="Make a graph of each node's neighbourhood, and see which are alike"
          onClick={() => cutNeighbourhoods("1")}
        >
          Compare its nodes
        </button>
      ) : (
        <button
          class="link"
          title="Put another graph beside it, and see what parts them"
          onClick={() => askWhy("pair")}
        >
          Compare
        </button>
      )}
    </span>
  );
}

/** The chosen graph, lit by the cell under the pointer while there is one. */
function usePreview(chosen: GraphView | undefined): GraphView | undefined {
  const cell = hoveredCell.value;
  const focus = cell && {
    shape: cell.shape,
    label: cell.label,
    node: cell.atNode ? chosen?.highlight.focus.node : undefined,
  };
  const isChosenCell =
    JSON.stringify(focus) === JSON.stringify({ ...chosen?.highlight.focus, occurrence: undefined });
  const showing = focus && !isChosenCell ? { number: graph.value, focus, chosen: true } : undefined;
  return useAnswer(graphs.value, "showGraph", showing && [showing]).value ?? chosen;
}

export function GraphPane({
  shown: chosen,
  contributions,
}: {
  shown: Answered<GraphView>;
  contributions: NodeContributions | undefined;
}): JSX.Element {
  const [data, second] = [graphs.value, pair.value];
  const isAlone = isOneNetwork(data);
  const shown = usePreview(chosen.value);
  const figure = useContributions(shown?.figure, contributions);
  const similarity = useAnswer(
    data,
    "similarity",
    second === undefined ? undefined : [graph.value, second],
  ).value;
  if (!shown)
    return (
      <Pane id="graph" main={isAlone} title="Graph">
        <div class="drawings" />
      </Pane>
    );

  const { about, highlight } = shown;
  const rootNode = highlight.focus.node;
  const label = (data?.labels.length ?? 0) > 1 ? data?.labelTitles[highlight.focus.label ?? -1] : undefined;
  const tools =
    second === undefined ? (
      <>
        {data?.named && <Search />}
        <Stepper number={graph.value} onChoose={(number) => showGraph(number)} />
      </>
    ) : (
      <PairTools second={second} />
    );
  const title =
    second === undefined ? `Graph ${about.number}` : `Graphs ${about.number} and ${known(second)}`;
  return (
    <Pane
      id="graph"
      main={isAlone}
      title={isAlone ? data?.name : title}
      tools={!isAlone && tools}
      stale={chosen.stale}
    >
      {second !== undefined && (
        <p class="hint">
          Their similarity is <b>{similarity}</b>. A marker picks the second.
        </p>
      )}
      <div class="drawings">
        <div>
          <Facts about={about}>{second === undefined && <Actions />}</Facts>
          <Figure
            figure={figure}
            title="Selected graph"
            view={{ camera: graphCamera.value, selected: rootNode === undefined ? [] : [rootNode] }}
            gestures={cameraGestures(graphCamera, "slide")}
            onPick={(pick) =>
              batch(() => {
                const picked = pick?.items[0];
                node.value = picked === undefined || picked === rootNode ? undefined : picked + 1;
                occurrence.value &&= 1;
              })
            }
          />
        </div>
        {second !== undefined && <Second key={second} number={second} focus={highlight.focus} />}
      </div>
      {contributions && !isLit.value ? (
        <p class="hint">The stronger a node's colour, the harder it pushes. Point at one for its number.</p>
      ) : (
        <Occurrences
          highlight={highlight}
          root={rootNode === undefined ? label : `node ${rootNode + 1}`}
          occurrence={occurrence}
        />
      )}
    </Pane>
  );
}
