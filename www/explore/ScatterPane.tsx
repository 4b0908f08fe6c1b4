import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { graphs } from "../data/current";
import type { Copy } from "../edit/useCopy";
import type { Answered } from "../engine/useAnswer";
import { Notes } from "../parts/Notes";
import { Pane } from "../parts/Pane";
import { cameraGestures } from "../parts/plot/camera";
import { Figure } from "../parts/plot/Figure";
import { Segments } from "../parts/Segments";
import { camera, colour, hovered, pair, plane, root, shape, showGraph, withPair } from "../selection/state";
import {
  type FigureData,
  type Overview,
  type Pick,
  type GraphView,
  type View,
  withTrail,
} from "../wasm/lsek";
import { Lasso, lassoGestures, toggle } from "../why/lasso";
import { askWhy, members, topic } from "../why/subject";

const PLANES: Record<typeof plane.value, View["plane"]> = {
  "3d": undefined,
  12: [0, 1],
  13: [0, 2],
  23: [1, 2],
};
const PLANE_OPTIONS = [
  ["3d", "3-D", "All three axes; drag to turn"],
  ["12", "1·2", "Flat: PC1 across, PC2 up"],
  ["13", "1·3", "Flat: PC1 across, PC3 up"],
  ["23", "2·3", "Flat: PC2 across, PC3 up"],
] as const;

const OF_A_COPY =
  "The diamond is your graph, placed on the set's own axes, which stay as they are. The dashes trace its edits.";

function useTrailed(figure: FigureData | undefined, copy: Copy | undefined): FigureData | undefined {
  const [trail, predicted] = [copy?.trail, copy?.prediction.value?.class[1]];
  const words = predicted === undefined ? "your graph" : `predicted ${predicted}`;
  return useMemo(() => (figure && trail ? withTrail(figure, trail, words) : figure), [figure, trail, words]);
}

interface ScatterPaneProps {
  overview: Answered<Overview>;
  shown: GraphView | undefined;
  copy: Copy | undefined;
}

export function ScatterPane({ overview, shown, copy }: ScatterPaneProps): JSX.Element {
  const data = graphs.value;
  const figure = useTrailed(overview.value?.figure, copy);
  const lassoes = topic.value === "group";
  const gestures = cameraGestures(camera, plane.value === "3d" ? "turn" : "slide");
  const selected = withPair(copy?.edited.value?.isDrawn ? undefined : shown?.about.index);

  const pick = (picked: Pick | undefined): void => {
    const items = picked?.items ?? [];
    if (lassoes) return toggle(items);
    const number = data?.numbers[items[(items.indexOf(selected.at(-1) ?? -1) + 1) % items.length] ?? -1];
    if (number === undefined) return;
    if (pair.value === undefined) showGraph(number);
    else pair.value = number;
  };
  const paint = (by: string): void =>
    batch(() => {
      colour.value = by;
      if (by !== "entropy" || !shown) return;
      shape.value = shown.highlight.focus.shape;
      root.value = data?.labels[shown.highlight.focus.label ?? 0];
    });
  const flatten = (onto: typeof plane.value): void =>
    batch(() => {
      plane.value = onto;
      camera.value &&= { ...camera.value, zoom: 1, x: 0, y: 0 };
    });

  const tools = (
    <>
      <select
        aria-label="Colour by"
        title="What the markers' colours show; the chosen cell is the one in the table of graphlets"
        value={colour.value}
        onChange={({ currentTarget }) => paint(currentTarget.value)}
      >
        <option value="class">Colour by class</option>
        <option value="size">Colour by size</option>
        <option value="entropy">Colour by chosen cell</option>
        {data?.columns.map((name) => (
          <option value={`column:${name}`}>Colour by {name}</option>
        ))}
      </select>
      <Segments label="Axes" value={plane.value} options={PLANE_OPTIONS} onChange={flatten} />
      <button
        class="link"
        aria-label="Why this picture?"
        title="What sets a class, an axis or a group apart"
        onClick={() => askWhy((data?.classes.length ?? 0) > 1 ? "class" : "axis")}
      >
        Why?
      </button>
    </>
  );
  return (
    <Pane id="kpca" main title="Kernel PCA" tools={tools} stale={overview.stale}>
      <Figure
        figure={figure}
        title="Kernel PCA"
        view={{
          camera: camera.value,
          plane: PLANES[plane.value],
          selected,
          hovered: hovered.value,
          group: members.value,
        }}
        gestures={lassoes ? lassoGestures(gestures) : gestures}
        onHover={(items) => (hovered.value = items.slice(0, 1))}
        // A stray click must not throw an edited copy away.
        onPick={copy && !lassoes ? undefined : pick}
      >
        {lassoes && <Lasso />}
      </Figure>
      <p class="caption">
        {overview.value && "Each marker is a graph, near those that are like it. "}
        {copy ? `${OF_A_COPY} ${copy.prediction.value?.training ?? ""}` : overview.value?.caption}
      </p>
      <Notes notes={overview.value?.notes} />
    </Pane>
  );
}
