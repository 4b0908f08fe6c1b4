// A kernel PCA that is linked with the other panes: by the chosen graph, the selection and the pointer.
import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { graphs } from "../data/current";
import { cameraGestures } from "../parts/plot/camera";
import { Figure, type FigureProps } from "../parts/plot/Figure";
import type { Xy } from "../parts/plot/gestures";
import { Lasso, isLassoing, lassoGestures } from "../selection/lasso";
import { edits, hovered, pair, plane, showGraph, toggle, withPair } from "../selection/state";
import type { Camera, FigureData, View } from "../wasm/lsek";
import { Preview } from "./Thumbnail";

const PLANES: Record<typeof plane.value, View["plane"]> = {
  "3d": undefined,
  12: [0, 1],
  13: [0, 2],
  23: [1, 2],
};
const NO_GROUP: number[] = [];
/** Fades every point. An empty group would fade none, so this one holds an index that no point has. */
const NO_POINT = [2 ** 32 - 1];

export interface MapLinks {
  /** The index of the graph on show. */
  chosen: number | undefined;
  /** The indices of the graphs that are not faded. If undefined, none is faded. */
  standingOut: number[] | undefined;
}

interface MapFigureProps extends MapLinks {
  figure: FigureData | undefined;
  title: string;
  camera: Signal<Camera | undefined>;
}

export function MapFigure({ figure, title, camera, chosen, standingOut }: MapFigureProps): JSX.Element {
  const corners = useSignal<Xy[]>([]);
  const gestures = cameraGestures(camera, plane.value === "3d" ? "turn" : "slide");
  const selected = withPair(chosen);
  const pick: FigureProps["onPick"] = (picked, { shifted }) => {
    const items = picked?.items ?? [];
    if (shifted) return toggle(items);
    const number =
      graphs.value?.numbers[items[(items.indexOf(selected.at(-1) ?? -1) + 1) % items.length] ?? -1];
    // A stray click must not close the editor.
    if (number === undefined || edits.value !== undefined) return;
    if (pair.value === undefined) showGraph(number);
    else pair.value = number;
  };
  return (
    <Figure
      figure={figure}
      title={title}
      view={{
        camera: camera.value,
        plane: PLANES[plane.value],
        selected,
        hovered: hovered.value,
        group: standingOut?.length === 0 ? NO_POINT : (standingOut ?? NO_GROUP),
      }}
      gestures={isLassoing.value ? lassoGestures(gestures, corners) : gestures}
      onHover={(items) => (hovered.value = items.slice(0, 1))}
      onPick={pick}
      preview={({ items }) => (
        <Preview index={items.find((item) => selected.includes(item)) ?? items[0] ?? 0} />
      )}
    >
      {isLassoing.value && <Lasso corners={corners} />}
    </Figure>
  );
}
