import { batch, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { graphs } from "../data/sources";
import { type Answered, useAnswer } from "../engine/useAnswer";
import { IconButton } from "../parts/Icon";
import { ClassChip } from "../parts/marks";
import { Occurrences } from "../parts/Occurrences";
import { Pane } from "../parts/Pane";
import { cameraGestures } from "../parts/plot/camera";
import { Figure } from "../parts/plot/Figure";
import type { About, Camera, Focus, Shown } from "../wasm/lsek";
import { Search } from "./Search";
import { graph, graphCamera, hoveredCell, node, occurrence, pair, showGraph } from "./state";

function Facts({ about }: { about: About }): JSX.Element {
  return (
    <p class="facts">
      {about.name && <strong title={about.name}>{about.name}</strong>}
      <ClassChip about={about} />
      <span>{about.size}</span>
    </p>
  );
}

function Stepper({ about }: { about: About }): JSX.Element {
  const numbers = graphs.value?.numbers ?? [];
  // From the number asked for, which runs ahead of the one shown when clicks come fast.
  const place = numbers.includes(graph.value) ? numbers.indexOf(graph.value) : about.place;
  const step = (by: number): void => showGraph(numbers.at((place + by) % numbers.length) ?? 1);
  return (
    <>
      {graphs.value?.named && <Search />}
      <IconButton icon="left" label="Previous graph" onClick={() => step(-1)} />
      <input
        type="number"
        aria-label="Go to graph number"
        min={1}
        max={numbers.at(-1)}
        value={numbers[place]}
        onChange={({ currentTarget }) => {
          const typed = Math.round(currentTarget.valueAsNumber);
          const number =
            numbers.find((known) => known >= typed) ?? (Number.isNaN(typed) ? about.number : numbers.at(-1));
          currentTarget.value = String(number);
          showGraph(number ?? 1);
        }}
      />
      <span class="hint">of {numbers.at(-1)?.toLocaleString("en")}</span>
      <IconButton icon="right" label="Next graph" onClick={() => step(1)} />
    </>
  );
}

function Second({ number, first, focus }: { number: number; first: number; focus: Focus }): JSX.Element {
  const camera = useSignal<Camera>();
  const showing = { number, focus: { shape: focus.shape, label: focus.label }, chosen: true };
  const shown = useAnswer(graphs.value, "showGraph", [showing]).value;
  const similarity = useAnswer(graphs.value, "similarity", [first, number]).value;
  return (
    <>
      <header class="second">
        <h3>Graph {shown?.about.number}</h3>
        <span class="hint">
          similarity <b>{similarity}</b>
        </span>
        <IconButton icon="close" label="Close the second graph" onClick={() => (pair.value = undefined)} />
      </header>
      {shown && <Facts about={shown.about} />}
      <Figure
        figure={shown?.figure}
        title="Second graph"
        view={{ camera: camera.value }}
        gestures={cameraGestures(camera, "slide")}
      />
    </>
  );
}

export function GraphPane({ shown: { value: chosen, stale } }: { shown: Answered<Shown> }): JSX.Element {
  const data = graphs.value;
  const cell = hoveredCell.value;
  const focus = cell && {
    shape: cell.shape,
    label: cell.label,
    node: cell.atNode ? chosen?.spotlight.focus.node : undefined,
  };
  const isChosenCell =
    JSON.stringify(focus) === JSON.stringify({ ...chosen?.spotlight.focus, occurrence: undefined });
  const preview = useAnswer(
    data,
    "showGraph",
    focus && !isChosenCell ? [{ number: graph.value, focus, chosen: true }] : undefined,
  );
  const shown = preview.value ?? chosen;
  if (!shown)
    return (
      <Pane id="graph" title="Graph">
        <div class="figure" />
      </Pane>
    );

  const { about, figure, spotlight } = shown;
  const rootNode = spotlight.focus.node;
  const label = (data?.labels.length ?? 0) > 1 ? data?.labels[spotlight.focus.label ?? -1] : undefined;
  return (
    <Pane id="graph" title={`Graph ${about.number}`} tools={<Stepper about={about} />} stale={stale}>
      <Facts about={about} />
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
      {pair.value !== undefined && (
        <Second key={pair.value} number={pair.value} first={about.number} focus={spotlight.focus} />
      )}
      <Occurrences
        spotlight={spotlight}
        root={rootNode === undefined ? label?.replace(/^-?\d+$/, "label $&") : `node ${rootNode + 1}`}
        occurrence={occurrence}
      />
    </Pane>
  );
}
