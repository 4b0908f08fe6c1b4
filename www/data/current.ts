// The dataset in use for each kind of view, and the handle that the worker has open on it.
import { type ReadonlySignal, type Signal, batch, computed, effect, signal } from "@preact/signals";
import { type Opened, closeHandle } from "../engine/client";
import { anyText } from "../state/codecs";
import { type Kind, linked, shownKind, takeAbout, view, viewOfKind } from "../state/link";
import { messages, showNote } from "../state/messages";
import { readingChanges, readingSpecs, setting } from "../state/settings";
import type { Changes } from "../wasm/lsek";
import { type Dataset, datasets, digestsOf, isLoaded, isOwn, restoreDataset, updateDataset } from "./library";
import { DEFAULT_SAMPLE } from "./samples";
import type { OwnDataset } from "./storage";

/** A dataset that the worker has open. */
export interface Held {
  id: string;
  choices: Changes;
  /** Its `readingKey`, which changes whenever the data must be read again. */
  key: string;
  opened: Opened;
}

interface Slot {
  /** The rows of the link that name the dataset. */
  id: Signal<string>;
  digests: Signal<string | undefined>;
  /** Undefined where this browser lacks the dataset that the link names. */
  selected: ReadonlySignal<Dataset | undefined>;
  /** It lags behind `selected` while that is being read. */
  held: Signal<Held | undefined>;
  /** What is held, only if it is the selected dataset. */
  shown: ReadonlySignal<Held | undefined>;
}

function slotFor(kind: Kind): Slot {
  const id = linked<string>("data", anyText, DEFAULT_SAMPLE[kind].id, { about: kind, always: true });
  const digests = linked("files", anyText, undefined, { about: kind, always: true });
  const selected = computed(() =>
    datasets.value.find(
      (dataset) => dataset.id === id.value && dataset.kind === kind && digestsOf(dataset) === digests.value,
    ),
  );
  const held = signal<Held>();
  const shown = computed(() => (held.value?.id === selected.value?.id ? held.value : undefined));
  return { id, digests, selected, held, shown };
}

export const slots: Record<Kind, Slot> = { graphs: slotFor("graphs"), prices: slotFor("prices") };

export const graphs = computed(() => slots.graphs.shown.value?.opened);
export const prices = computed(() => slots.prices.shown.value?.opened);

/** The dataset of the open view. */
export const wanted = computed(() => slots[shownKind.value].selected.value);

/** What a link says of data that is not listed here. Links from older releases have no `digests`. */
export interface MissingLink {
  id: string;
  kind: Kind;
  digests: string | undefined;
  choices: Changes;
}

export const missing = computed((): MissingLink | undefined => {
  if (wanted.value || !isLoaded.value) return undefined;
  const kind = shownKind.value;
  return {
    id: slots[kind].id.value,
    kind,
    digests: slots[kind].digests.value,
    choices: readingChanges(kind),
  };
});

export function readingKey(dataset: Dataset, choices: Changes): string {
  const source = !isOwn(dataset) && dataset.madeFrom && setting(dataset.madeFrom).text.value;
  return JSON.stringify([dataset.id, dataset.kind, Object.entries(choices).toSorted(), source]);
}

/** Makes a newly opened handle the one held for its kind, and closes the one before. */
export function hold(dataset: Dataset, choices: Changes, opened: Opened): void {
  const { held } = slots[dataset.kind];
  const before = held.peek();
  held.value = { id: dataset.id, choices, key: readingKey(dataset, choices), opened };
  if (before) closeHandle(before.opened);
}

/** Names a dataset and its choices in the link. The selection, such as the chosen graph, stays. */
export function pointAt(dataset: Dataset, choices: Changes): void {
  batch(() => {
    slots[dataset.kind].id.value = dataset.id;
    slots[dataset.kind].digests.value = digestsOf(dataset);
    for (const spec of readingSpecs(dataset.kind))
      setting(spec.name).text.value = choices[spec.name] ?? spec.default;
  });
}

/** As `pointAt`, but another dataset's selection is cleared. */
export function select(dataset: Dataset, choices = dataset.choices): void {
  batch(() => {
    if (slots[dataset.kind].selected.peek()?.id !== dataset.id) takeAbout(dataset.kind);
    pointAt(dataset, choices);
  });
}

/** Opens a view of this kind of data, unless one is open. */
export function showKind(kind: Kind): void {
  if (shownKind.peek() !== kind || view.peek() === "learn") view.value = viewOfKind(kind);
}

/** The id of a dataset that the user has just opened or picked, until it has been read. */
export const arriving = signal<string | undefined>(undefined);

// Switches to or from Timeline once the dataset has been read, when it is known whether it has times.
effect(() => {
  const held = slots.graphs.shown.value;
  if (!held || held.id !== arriving.value) return;
  const opensOverTime = held.opened.timeline?.source === "edges" && held.choices.snapshots === undefined;
  batch(() => {
    arriving.value = undefined;
    if (opensOverTime && shownKind.peek() === "graphs") view.value = "timeline";
    else if (view.peek() === "timeline" && !held.opened.timeline) view.value = "explore";
  });
});

/** Goes to a dataset that the user has picked. */
export function choose(dataset: Dataset): void {
  batch(() => {
    messages.value = [];
    if (slots[dataset.kind].selected.peek()?.id !== dataset.id) select(dataset);
    showKind(dataset.kind);
    arriving.value = dataset.id;
  });
}

/** Takes a dataset off the list. It can be restored. */
export function unlist(dataset: OwnDataset): void {
  batch(() => {
    if (slots[dataset.kind].selected.peek()?.id === dataset.id) takeAbout(dataset.kind);
    updateDataset(dataset, { removed: Date.now() });
  });
}

export function remove(dataset: OwnDataset): void {
  const wasShown = wanted.peek()?.id === dataset.id;
  const undo = (): void =>
    batch(() => {
      restoreDataset(dataset);
      if (wasShown) choose(dataset);
    });
  unlist(dataset);
  showNote(`“${dataset.name}” was removed.`, [{ label: "Undo", run: undo }]);
}
