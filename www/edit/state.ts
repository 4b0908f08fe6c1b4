// The editor's tools and its undo. The edits themselves are part of the link.
import { batch, computed, signal } from "@preact/signals";
import { reveal } from "../selection/reveal";
import { edits, graphCamera, node, pair, shape, why } from "../selection/state";
import { report } from "../state/messages";
import { type Action, type Tool, checkEdits } from "../wasm/lsek";

const UNEDITED = "copy";

const chosenTool = signal<Tool | undefined>(undefined);
/** Until one is chosen, it is the one that suits the copy: a drawing starts with nothing to remove. */
export const tool = computed(() => chosenTool.value ?? (edits.value?.includes("clear") ? "node" : "remove"));
/** The name of the label that new nodes get. Undefined leaves it to the graph. */
export const brush = signal<string | undefined>(undefined);
/** The first node of a link. */
export const from = signal<number | undefined>(undefined);
/** The edits as they were before any was undone. */
const furthest = signal("");

export const isChanged = computed(() => (edits.value ?? UNEDITED) !== UNEDITED);
export const canRedo = computed(() => furthest.value.startsWith(`${edits.value},`));

export function beginEditing(): void {
  batch(() => {
    edits.value = furthest.value = UNEDITED;
    pair.value = node.value = shape.value = why.value = from.value = chosenTool.value = undefined;
  });
  reveal("graph", '[aria-pressed="true"]');
}

export function endEditing(): void {
  edits.value = undefined;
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
