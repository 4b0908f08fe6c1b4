// What is chosen among the graphs, which Explore, its editor, its Why pane and Classify share.
import { batch, computed, signal } from "@preact/signals";
import { unlessRefused } from "../base/failure";
import { graphs } from "../data/current";
import type { CellChoice } from "../parts/GraphletGrid";
import { type Codec, anyText, camera as cameraCodec, oneOf, whole } from "../state/codecs";
import { linked, view } from "../state/link";
import { shapes } from "../state/settings";
import { checkEdits } from "../wasm/lsek";

const about = "graphs";

const matching = (pattern: RegExp): Codec<string> => ({
  read: (text) => (pattern.test(text) ? text : undefined),
  write: String,
});

const graphNumbers: Codec<number[]> = {
  read: (text) => (/^\d+(,\d+)*$/.test(text) ? text.split(",").map(Number) : undefined),
  write: String,
};

const script: Codec<string> = {
  read: (text) =>
    unlessRefused(() => {
      checkEdits(text);
      return text;
    }),
  write: String,
};

/** The chosen graph's number, and that of a second graph beside it. */
export const graph = linked("graph", whole(1, 2 ** 32 - 1), 1, { about });
export const pair = linked("pair", whole(1, 2 ** 32 - 1), undefined, { about });

/** The chosen cell: a shape and the name of its root's label. Undefined leaves it to the graph. */
export const shape = linked("shape", oneOf(shapes.map((card) => card.shape)), undefined, { about });
export const root = linked("root", anyText, undefined, { about });
/** From 1. */
export const node = linked("node", whole(1, 2 ** 32 - 1), undefined, { about });
export const occurrence = linked("occurrence", whole(1), undefined, { about, transient: true });

/** `class`, `size`, `entropy` for the chosen cell, or `column:NAME`. */
export const colour = linked("colour", matching(/^(class|size|entropy|column:.+)$/), "class", { about });
export const plane = linked("plane", oneOf(["3d", "12", "13", "23"]), "3d");
export const camera = linked("camera", cameraCodec, undefined, { about, transient: true });
export const graphCamera = linked("graph-camera", cameraCodec, undefined, { about, transient: true });

/** The edits made to a copy of the chosen graph. Undefined while the editor is closed. */
export const edits = linked("edit", script, undefined, { about });
/** The chosen graph, or its copy while that is open. */
export const graphRef = computed(() => ({ number: graph.value, edits: edits.value }));
/** What the Why pane is asked about, unless it is the pair. */
export const why = linked("why", matching(/^(prediction|group|pc[123]|class(:.+)?)$/), undefined, { about });
/** The numbers of the graphs in the lasso. */
export const group = linked("group", graphNumbers, undefined, { about });

/** The indices of the graphs under the pointer, in whichever pane. */
export const hovered = signal<number[]>([]);
/** The cell under the pointer. */
export const hoveredCell = signal<CellChoice | undefined>(undefined);

/** The indices of a graph, and of the second beside it if there is one. */
export const withPair = (index: number | undefined): number[] =>
  [index ?? -1, graphs.value?.numbers.indexOf(pair.value ?? 0) ?? -1].filter((item) => item >= 0);

export function chooseCell(choice: CellChoice): void {
  batch(() => {
    shape.value = choice.shape;
    root.value = graphs.value?.labels[choice.label];
    if (!choice.atNode) node.value = undefined;
    occurrence.value &&= 1;
    hoveredCell.value = undefined;
  });
}

/** Shows a graph, or a pair, from any view. */
export function showGraph(number: number, beside?: number): void {
  batch(() => {
    if (number !== graph.peek()) {
      node.value = undefined;
      graphCamera.value = undefined;
      occurrence.value &&= 1;
    }
    graph.value = number;
    edits.value = undefined;
    pair.value = beside === number ? undefined : beside;
    view.value = "explore";
  });
}
