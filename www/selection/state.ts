// What is chosen among the graphs, which Explore, its editor, its Why pane and Classify share.
import { batch, computed, signal } from "@preact/signals";
import { tryOrUndefined } from "../base/failure";
import { graphs } from "../data/current";
import type { Opened } from "../engine/client";
import type { CellChoice } from "../parts/GraphletGrid";
import { type Codec, anyText, camera as cameraCodec, flag, oneOf, whole, wholes } from "../state/codecs";
import { linked, view } from "../state/link";
import { shapes } from "../state/settings";
import { type GraphRef, checkEdits } from "../wasm/lsek";

const about = "graphs";

const matching = (pattern: RegExp): Codec<string> => ({
  read: (text) => (pattern.test(text) ? text : undefined),
  write: String,
});

const script: Codec<string> = {
  read: (text) =>
    tryOrUndefined(() => {
      checkEdits(text);
      return text;
    }),
  write: String,
};

/** The chosen graph's number, and that of a second graph beside it. */
export const graph = linked("graph", whole(1, 2 ** 32 - 1), 1, { about });
export const pair = linked("pair", whole(1, 2 ** 32 - 1), undefined, { about });

/** The chosen cell: a shape and the name of its root's label. If undefined, one is picked for the graph. */
export const shape = linked("shape", oneOf(shapes.map((card) => card.shape)), undefined, { about });
export const root = linked("root", anyText, undefined, { about });
/** The chosen node and occurrence, numbered from 1. */
export const node = linked("node", whole(1, 2 ** 32 - 1), undefined, { about });
export const occurrence = linked("occurrence", whole(1), undefined, { about, transient: true });

/** `class`, `size`, `entropy` for the chosen cell, `held-out`, or `column:NAME`. */
export const colour = linked("colour", matching(/^(class|size|entropy|held-out|column:.+)$/), "class", {
  about,
});
export const plane = linked("plane", oneOf(["3d", "12", "13", "23"]), "3d");
export const camera = linked("camera", cameraCodec, undefined, { about, transient: true });
export const graphCamera = linked("graph-camera", cameraCodec, undefined, { about, transient: true });

/** The edits made to a copy of the chosen graph. Undefined while the editor is closed. */
export const edits = linked("edit", script, undefined, { about });

/** Graphs that are not of the set, as the worker holds them beside it. */
export interface NewGraphs {
  data: Opened;
  source: string;
  id: number;
  numbers: number[];
}

/** Where the editor's graph comes from, if not from the set: a SMILES, or `file:NAME`. And its number there. */
export const newSource = linked("new", anyText, undefined, { about });
export const newNumber = linked("new-graph", whole(1, 2 ** 32 - 1), 1, { about });
export const heldNewGraphs = signal<NewGraphs | undefined>(undefined);
/** Undefined while there are none, or they are being read. */
export const newGraphs = computed(() => {
  const held = heldNewGraphs.value;
  return held?.source === newSource.value && held?.data === graphs.value ? held : undefined;
});

/** The chosen graph, or the editor's while that is open. */
export const graphRef = computed((): GraphRef =>
  newSource.value === undefined
    ? { number: graph.value, edits: edits.value }
    : { number: newNumber.value, edits: edits.value, newId: newGraphs.value?.id ?? 0 },
);
/** `graphRef`, or undefined while its new graph is still being read. */
export const readyGraphRef = computed(() =>
  newSource.value === undefined || newGraphs.value ? graphRef.value : undefined,
);

export const TABS = ["graphlets", "motifs", "graphs", "gram", "formula", "why"] as const;
export type Tab = (typeof TABS)[number];
/** The pane that is open in Explore's drawer. If undefined, `why` and `pair` decide. */
export const tab = linked("tab", oneOf(TABS), undefined, {
  transient: true,
  when: () => view.value === "explore",
});
/** What the Why pane is asked about, unless it is the pair. */
export const why = linked("why", matching(/^(prediction|group|pc[123]|class(:.+)?)$/), undefined, { about });
/** The numbers of the selected graphs. */
export const group = linked("group", wholes, undefined, { about });
/** Whether the table of all graphs lists only the selected ones. */
export const onlySelected = linked("only-selected", flag, false, { about, transient: true });

/** The indices of the selected graphs, ascending. */
export const members = computed(() => {
  const numbers = new Set(group.value);
  return numbers.size === 0
    ? []
    : (graphs.value?.numbers ?? []).flatMap((it, index) => (numbers.has(it) ? [index] : []));
});
export const memberSet = computed(() => new Set(members.value));

/** Makes the graphs at these indices the selection. */
export function select(indices: Iterable<number>): void {
  const all = graphs.peek()?.numbers ?? [];
  const numbers = [...Uint32Array.from(indices).toSorted()].flatMap((index) => all[index] ?? []);
  batch(() => {
    group.value = numbers.length > 0 ? numbers : undefined;
    onlySelected.value &&= numbers.length > 0;
  });
}

/** Adds the graphs at these indices to the selection, or takes them out if they are in it. */
export function toggle(indices: number[]): void {
  const now = new Set(members.peek());
  const areIn = indices.every((index) => now.has(index));
  indices.forEach((index) => (areIn ? now.delete(index) : now.add(index)));
  select(now);
}

export function closeEditor(): void {
  batch(() => {
    edits.value = newSource.value = undefined;
    newNumber.value = 1;
  });
}

/** The indices of the graphs under the pointer, in whichever pane. */
export const hovered = signal<number[]>([]);
/** Lists call this on `pointermove`: `pointerenter` would redraw the map for each row that scrolls by. */
export function hover(index: number): void {
  if (hovered.peek()[0] !== index) hovered.value = [index];
}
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
    closeEditor();
    pair.value = beside === number ? undefined : beside;
    view.value = "explore";
  });
}

/** Takes the node's index, from 0. */
export function chooseNode(index: number | undefined): void {
  batch(() => {
    node.value = index === undefined ? undefined : index + 1;
    occurrence.value &&= 1;
  });
}
