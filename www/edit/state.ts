// The editor's tools and its undo. The edits themselves are part of the link.
import { batch, computed, effect, signal } from "@preact/signals";
import { graphs } from "../data/current";
import type { Opened } from "../engine/client";
import { reveal } from "../selection/reveal";
import {
  closeEditor,
  edits,
  graph,
  graphCamera,
  newNumber,
  newSource,
  node,
  pair,
  shape,
  why,
} from "../selection/state";
import { report } from "../state/messages";
import { type Action, type Tool, checkEdits } from "../wasm/lsek";

export const UNEDITED = "copy";

const chosenTool = signal<Tool | undefined>(undefined);
/** The active tool. It defaults to Remove, or to adding nodes once the graph has been cleared. */
export const tool = computed(() => chosenTool.value ?? (edits.value?.includes("clear") ? "node" : "remove"));
/** The name of the label that new nodes get. If undefined, they get the graph's commonest label. */
export const brush = signal<string | undefined>(undefined);
/** The first node of a link. */
export const from = signal<number | undefined>(undefined);
/** The edits as they were before any was undone. */
const furthest = signal("");

export const isChanged = computed(() => (edits.value ?? UNEDITED) !== UNEDITED);
export const canRedo = computed(() => furthest.value.startsWith(`${edits.value},`));

interface Draft {
  data: Opened | undefined;
  graph: number;
  source: string | undefined;
  number: number;
  edits: string;
}

/** The last graph that was edited or asked about, which closing the editor does not lose. */
const draft = signal<Draft | undefined>(undefined);
effect(() => {
  if (edits.value === undefined || (!isChanged.value && newSource.value === undefined)) return;
  const [source, number] = [newSource.value, newNumber.value];
  draft.value = { data: graphs.value, graph: graph.value, source, number, edits: edits.value };
});

export const canResume = computed(() => draft.value !== undefined && draft.value.data === graphs.value);

export function resumeEditing(): void {
  const last = draft.peek();
  if (!last) return;
  batch(() => {
    beginEditing();
    graph.value = last.graph;
    newSource.value = last.source;
    newNumber.value = last.number;
    edits.value = furthest.value = last.edits;
  });
}

/** Turns to another of the new graphs. */
export function editNewGraph(number: number): void {
  batch(() => {
    newNumber.value = number;
    edits.value = furthest.value = UNEDITED;
  });
}

export function beginEditing(): void {
  batch(() => {
    closeEditor();
    edits.value = furthest.value = UNEDITED;
    pair.value = node.value = shape.value = why.value = from.value = chosenTool.value = undefined;
  });
  reveal("graph", '[aria-pressed="true"]');
}

export function endEditing(): void {
  closeEditor();
  reveal("graph", ".opens-editor");
}

export function take(next: Tool): void {
  batch(() => {
    chosenTool.value = next;
    from.value = undefined;
  });
}

export function act(action: Action | undefined): void {
  from.value = action?.from;
  if (action?.edit === undefined) return;
  const next = `${edits.peek()},${action.edit}`;
  try {
    checkEdits(next);
    edits.value = furthest.value = next;
  } catch (thrown) {
    report(thrown);
  }
}

export function clear(): void {
  batch(() => {
    act({ edit: "clear", from: undefined });
    graphCamera.value = undefined;
    chosenTool.value = undefined;
  });
}

export function undo(): void {
  const now = edits.peek();
  if (now === undefined || now === UNEDITED) return;
  if (!canRedo.peek()) furthest.value = now;
  edits.value = now.slice(0, now.lastIndexOf(","));
}

export function redo(): void {
  const done = edits.peek()?.split(",").length ?? 0;
  if (canRedo.peek())
    edits.value = furthest
      .peek()
      .split(",", done + 1)
      .join(",");
}
