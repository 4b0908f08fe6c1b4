// Keeps the data in the worker in step with the link. One set of graphs and one of prices are held at a time.
import { type Signal, batch, computed, effect, signal, untracked } from "@preact/signals";
import { type Task, attempt, beginTask, cancelled } from "../base/activity";
import { type Opened, closeHandle, crashes } from "../engine/client";
import { anyText } from "../state/codecs";
import { type Kind, forget, linked } from "../state/link";
import { messages, showNote, report } from "../state/messages";
import { type ViewName, kindOfView, view, viewOfKind } from "../state/page";
import { READING_GROUP, readingChanges, setting, specs } from "../state/settings";
import type { Changes } from "../wasm/lsek";
import { samples } from "./samples";
import { FILE_PREFIX, type Source } from "./source";
import { lastChanges, rememberChanges, removeUpload, restoreUploads, uploads } from "./uploads";

export interface Held {
  source: Source;
  /** The reading settings that it was opened under. */
  changes: Changes;
  opened: Opened;
}

export const held: Record<Kind, Signal<Held | undefined>> = { graphs: signal(), prices: signal() };
export const graphs = computed(() => held.graphs.value?.opened);
export const prices = computed(() => held.prices.value?.opened);

export const sources = computed(() => [...samples, ...uploads.value]);

const data = linked("data", anyText, undefined, { always: true });

/** What a workspace has asked for and no view has opened yet. */
const preferred: Partial<Record<Kind, Source>> = {};

export function prefer(source: Source): void {
  preferred[source.kind] = source;
}

/** What the open view shows where the link names nothing that suits it. */
export function sourceInUse(kind: Kind): Source | undefined {
  const listed = sources.peek().filter((source) => source.kind === kind);
  return (
    [preferred[kind], held[kind].peek()?.source].find((source) => source && listed.includes(source)) ??
    listed[0]
  );
}

function setReading(kind: Kind, changes: Changes): void {
  for (const spec of specs.filter(({ group }) => group === READING_GROUP[kind])) {
    setting(spec.name).text.value = changes[spec.name] ?? spec.default;
  }
}

/** The source that the link and the view ask for. */
export const wanted = computed(() => {
  const kind = kindOfView(view.value);
  return sources.value.find(({ id, kind: its }) => id === data.value && its === kind) ?? sourceInUse(kind);
});

/** Makes the link describe what is held, and opens a view that suits it. */
function pointAt({ source, changes }: Held): void {
  if (kindOfView(view.peek()) !== source.kind || view.peek() === "learn")
    view.value = viewOfKind(source.kind);
  data.value = source.id;
  setReading(source.kind, changes);
}

const spelled = (changes: Changes): string => JSON.stringify(Object.entries(changes).toSorted());

let opening: AbortController | undefined;

/** Runs one opening at a time. Gives what it threw, if it failed and was not overtaken. */
export async function openOnly(
  open: (task: Task) => Promise<Held>,
  then: (now: Held) => void,
): Promise<unknown> {
  opening?.abort();
  const mine = (opening = new AbortController());
  const task = beginTask(mine.signal);
  const start = performance.now();
  task.report({ stage: "Reading", share: 0, seconds: 0 });
  try {
    const now = await open(task);
    performance.measure("read", { start });
    const before = held[now.source.kind].peek();
    batch(() => {
      held[now.source.kind].value = now;
      delete preferred[now.source.kind];
      then(now);
      rememberChanges(now.source, now.changes);
    });
    if (before) closeHandle(before.opened);
    return undefined;
  } catch (thrown) {
    return mine.signal.aborted ? undefined : thrown;
  } finally {
    task.end();
  }
}

/** Shows files that have just been opened and are about to be listed. */
export function show(now: Held): void {
  // A link that was waiting for these files keeps its selection.
  if (now.source.id === data.peek() && !uploads.peek().some(({ id }) => id === now.source.id)) return;
  forget(now.source.kind);
  pointAt(now);
}

/** Takes one of the user's datasets off the list and out of the browser's storage. */
export function remove(source: Source): void {
  batch(() => {
    const wasInUse = sourceInUse(source.kind) === source;
    removeUpload(source);
    if (wasInUse) forget(source.kind);
    if (data.peek() === source.id) data.value = sourceInUse(source.kind)?.id;
  });
}

export function choose(source: Source): void {
  batch(() => {
    messages.value = [];
    delete preferred[source.kind];
    if (held[source.kind].peek()?.source !== source) {
      forget(source.kind);
      setReading(source.kind, lastChanges.get(source.id) ?? {});
    }
    if (kindOfView(view.peek()) !== source.kind) view.value = viewOfKind(source.kind);
    data.value = source.id;
  });
}

export function openView(name: ViewName): void {
  batch(() => {
    if (kindOfView(name) !== kindOfView(view.peek())) data.value = sourceInUse(kindOfView(name))?.id;
    view.value = name;
  });
}

async function reopen(source: Source, changes: Changes): Promise<void> {
  const thrown = await openOnly(
    async (task) => ({ source, changes, opened: await source.open(changes, task) }),
    () => {},
  );
  if (thrown === undefined) return;
  report(thrown);
  const before = held[source.kind].peek();
  if (before) batch(() => pointAt(before));
  else cancelled.value = true;
}

export function followData(): void {
  const restoring = restoreUploads();
  if (!data.peek()?.startsWith(FILE_PREFIX)) return follow();
  // The link's data may be among what the browser has kept.
  const task = beginTask();
  void restoring.then(follow).finally(task.end);
}

function follow(): void {
  effect(() => {
    const id = data.value;
    if (id === undefined) return void (data.value = wanted.peek()?.id);
    const source = sources.peek().find((known) => known.id === id);
    if (!source && id.startsWith(FILE_PREFIX)) {
      showNote(
        `This link was made on your own data, "${id.slice(FILE_PREFIX.length)}". Open those files to see its picture.`,
      );
    } else if (!source) {
      showNote(`The link's data cannot be "${id}", so its default is used.`);
      data.value = wanted.peek()?.id;
    } else if (source.kind !== kindOfView(view.peek()) && view.peek() !== "learn") {
      view.value = viewOfKind(source.kind);
    }
  });

  // The work that killed the worker would kill its successor, so it waits for the user.
  effect(() => {
    if (crashes.value === 0) return;
    untracked(() => Object.values(held).forEach((slot) => (slot.value = undefined)));
    cancelled.value = true;
  });

  effect(() => {
    const source = wanted.value;
    const changes = source && readingChanges(source.kind);
    void attempt.value;
    if (!source || !changes) return;
    const now = held[source.kind].peek();
    const isHeld = now?.source === source && spelled(now.changes) === spelled(changes);
    if (isHeld) opening?.abort();
    else untracked(() => void reopen(source, changes));
  });
}
