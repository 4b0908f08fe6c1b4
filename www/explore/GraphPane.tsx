import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { cutNeighbourhoods, isOneNetwork } from "../data/neighbourhoods";
import { graphs } from "../data/current";
import { NewGraphDialog } from "../edit/NewGraphDialog";
import { beginEditing, canResume, resumeEditing } from "../edit/state";
import { type Answered, useAnswer } from "../engine/useAnswer";
import { IconButton } from "../parts/Icon";
import { PositionSwitch } from "../parts/Ignored";
import { ClassChip } from "../parts/marks";
import { Occurrences } from "../parts/Occurrences";
import { Pane } from "../parts/Pane";
import { cameraGestures } from "../parts/plot/camera";
import { Figure } from "../parts/plot/Figure";
import { reveal } from "../selection/reveal";
import {
  chooseNode,
  graph,
  graphCamera,
  hoveredCell,
  occurrence,
  pair,
  showGraph,
  tab,
} from "../selection/state";
import { embedded } from "../state/page";
import type {
  GraphInfo,
  Camera,
  FeatureView,
  FigureData,
  HighlightQuery,
  GraphView,
  NodeContributions,
} from "../wasm/lsek";
import { askWhy } from "../why/subject";
import { isLit, reasonIn, useContributions } from "../why/useContributions";
import { NodeStyle } from "./network/NodeStyle";
import { Properties } from "./Properties";
import { nodeStyle } from "./state";
import { GraphNumber, Stepper, known } from "./Stepper";

function Facts({
  about,
  children,
}: {
  about: GraphInfo | undefined;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <div class="facts">
      {about?.name && <strong title={about.name}>{about.name}</strong>}
      {about && <ClassChip about={about} />}
      <span>{about?.size}</span>
      {children}
    </div>
  );
}

interface SecondProps {
  number: number;
  focus: HighlightQuery;
  /** Its drawing under a baseline. */
  figure: FigureData | undefined;
}

function Second({ number, focus, figure }: SecondProps): JSX.Element {
  const camera = useSignal<Camera>();
  const showing = { number, focus: { shape: focus.shape, label: focus.label }, chosen: true };
  const shown = useAnswer(graphs.value, "showGraph", [showing]).value;
  const drawing = useContributions((!reasonIn(number) && figure) || shown?.figure, undefined, number);
  return (
    <div>
      <Facts about={shown?.about} />
      <Figure
        figure={drawing}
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

function findGraph(): void {
  tab.value = "graphs";
  reveal("graphs", '[type="search"]');
}

function Actions(): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  return (
    <div class="actions">
      {canResume.value && (
        <button
          class="link"
          title="Reopen the graph that you last edited or asked about"
          onClick={resumeEditing}
        >
          Resume editing
        </button>
      )}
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
        <>
          <button
            class="link"
            title="Put its nearest neighbour beside it, and see how they differ"
            onClick={() => askWhy("pair")}
          >
            Compare
          </button>
          <button class="link" title="Place a graph of your own on the map" onClick={() => setAsking(true)}>
            New graph
          </button>
        </>
      )}
      <PositionSwitch />
      {isAsking && <NewGraphDialog onClose={() => setAsking(false)} />}
    </div>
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
  features,
  contributions,
}: {
  shown: Answered<GraphView>;
  /** What a baseline sees, which is then drawn instead of graphlets. */
  features: Answered<FeatureView> | undefined;
  contributions: NodeContributions | undefined;
}): JSX.Element {
  const [data, second] = [graphs.value, pair.value];
  const isAlone = isOneNetwork(data);
  const shown = usePreview(chosen.value);
  const seen = features?.failure ? undefined : features?.value;
  const hasStyles = isAlone && !features;
  const countedShape = hasStyles && nodeStyle.value === "counts" ? shown?.highlight.focus.shape : undefined;
  const counted = useAnswer(data, "showCounts", countedShape && [countedShape]).value;
  // A fragment from Why is named by its nodes' own labels, so it is lit on the drawing that has those.
  const isBaselineDrawn = features && !features.failure && !reasonIn(shown?.about.number);
  // Until a baseline's own drawing comes, none is shown, since the other has graphlets lit.
  const drawing = isBaselineDrawn ? seen?.figures[0] : (counted ?? shown?.figure);
  const figure = useContributions(drawing, contributions, shown?.about.number);
  const similarity = useAnswer(data, "similarity", second === undefined ? undefined : [graph.value, second]);
  if (!shown)
    return (
      <Pane id="graph" main={isAlone} title="Graph">
        <div class="drawings" />
      </Pane>
    );

  const { about, highlight } = shown;
  const reason = reasonIn(about.number) ?? reasonIn(second);
  const rootNode = seen ? undefined : highlight.focus.node;
  const label = (data?.labels.length ?? 0) > 1 ? data?.labelTitles[highlight.focus.label ?? -1] : undefined;
  const tools =
    second === undefined ? (
      <>
        {data?.named && !embedded.value && (
          <IconButton icon="search" label="Find a graph by name" onClick={findGraph} />
        )}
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
          Their similarity is <b>{similarity.stale ? "…" : similarity.value}</b>. Click a point to change the
          second.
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
            onPick={
              seen
                ? undefined
                : (pick) => chooseNode(pick?.items[0] === rootNode ? undefined : pick?.items[0])
            }
          />
        </div>
        {second !== undefined && (
          <Second key={second} number={second} focus={highlight.focus} figure={seen?.figures[1]} />
        )}
      </div>
      {second === undefined && <Properties index={about.index} number={about.number} />}
      {hasStyles && <NodeStyle />}
      {countedShape ? (
        <p class="hint">
          Each node’s colour and size show how often it is the root of a <b>{countedShape}</b>. Point at one
          for its count.
        </p>
      ) : reason ? (
        <p class="hint" aria-live="polite">
          Lit: {reason.title}.
        </p>
      ) : contributions && !isLit.value ? (
        <p class="hint">
          The stronger a node's colour, the more it sways the prediction. Point at one for its number.
        </p>
      ) : features && !features.failure ? (
        <p class="hint" aria-live="polite">
          {seen?.legend}
        </p>
      ) : (
        <Occurrences
          highlight={highlight}
          root={rootNode === undefined ? label : `node ${shown.table.nodeName ?? rootNode + 1}`}
          occurrence={occurrence}
        />
      )}
    </Pane>
  );
}
