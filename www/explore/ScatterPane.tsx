import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { graphs } from "../data/sources";
import type { Answered } from "../engine/useAnswer";
import { Pane } from "../parts/Pane";
import { cameraGestures } from "../parts/plot/camera";
import { Figure } from "../parts/plot/Figure";
import { Segments } from "../parts/Segments";
import type { Overview, Pick, Shown, View } from "../wasm/lsek";
import { camera, colour, hovered, pair, plane, root, shape, showGraph } from "./state";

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

export function ScatterPane({
  overview,
  shown,
}: {
  overview: Answered<Overview>;
  shown: Shown | undefined;
}): JSX.Element {
  const data = graphs.value;
  const place = shown?.about.place ?? -1;
  const selected = [place, data?.numbers.indexOf(pair.value ?? 0) ?? -1].filter((item) => item >= 0);

  const pick = (picked: Pick | undefined): void => {
    const items = picked?.items ?? [];
    const number = data?.numbers[items[(items.indexOf(place) + 1) % items.length] ?? -1];
    if (number !== undefined) showGraph(number);
  };
  const paint = (by: string): void =>
    batch(() => {
      colour.value = by;
      if (by !== "entropy" || !shown) return;
      shape.value = shown.spotlight.focus.shape;
      root.value = data?.labels[shown.spotlight.focus.label ?? 0];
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
    </>
  );
  return (
    <Pane id="kpca" main title="Kernel PCA" tools={tools} stale={overview.stale}>
      <Figure
        figure={overview.value?.figure}
        title="Kernel PCA"
        view={{ camera: camera.value, plane: PLANES[plane.value], selected, hovered: hovered.value }}
        gestures={cameraGestures(camera, plane.value === "3d" ? "turn" : "slide")}
        onHover={(items) => (hovered.value = items.slice(0, 1))}
        onPick={pick}
      />
      <p class="caption">
        {overview.value && "Each marker is a graph, near those that are like it. "}
        {overview.value?.caption}
      </p>
      {overview.value?.notes.map((note) => (
        <p class="caption note">{note}</p>
      ))}
    </Pane>
  );
}
