// Keeps the data in the worker in step with the link. One set of graphs and one of prices are held at a time.
import { type Signal, batch, computed, effect, signal, untracked } from "@preact/signals";
import { type Task, attempt, beginTask, cancelled } from "../engine/activity";
import { deaths } from "../engine/client";
import { failureOf, isAbort } from "../engine/failure";
import { anyText } from "../state/codecs";
import { type Kind, forget, linked } from "../state/link";
import { complain, messages, remark } from "../state/messages";
import { type ViewName, kindOfView, view } from "../state/page";
import { READING_GROUP, changesIn, setting, specs } from "../state/settings";
import type { Changes, Opened } from "../wasm/lsek";
import { samples } from "./samples";
import { type Source, type UserFile, bytesOf, readAndHold } from "./source";

export interface Held {
  source: Source;
  /** The reading settings that it was opened under. */
  changes: Changes;
  opened: Opened;
}

const FILE_PREFIX = "file:";

export const held: Record<Kind, Signal<Held | undefined>> = { graphs: signal(), prices: signal() };
export const graphs = computed(() => held.graphs.value?.opened);
export const prices = computed(() => held.prices.value?.opened);

export const uploads = signal<readonly Source[]>([]);
export const sources = computed(() => [...samples, ...uploads.value]);

const data = linked("data", anyText, undefined, { always: true });

const readingChanges = (kind: Kind): Changes => changesIn((group) => group === READING_GROUP[kind]);

/** What the open view shows where the link names nothing that suits it. */
function usual(kind: Kind): Source | undefined {
  return held[kind].peek()?.source ?? samples.find((sample) => sample.kind === kind);
}

/** The source that the link and the view ask for. */
export const wanted = computed(() => {
  const kind = kindOfView(view.value);
  return sources.value.find(({ id, kind: its }) => id === data.value && its === kind) ?? usual(kind);
});

/** Makes the link describe what is held, and opens a view that suits it. */
function pointAt({ source, changes }: Held): void {
  if (kindOfView(view.peek()) !== source.kind || view.peek() === "learn")
    view.value = source.kind === "prices" ? "market" : "explore";
  data.value = source.id;
  for (const spec of specs.filter(({ group }) => group === READING_GROUP[source.kind])) {
    setting(spec.name).text.value = changes[spec.name] ?? spec.default;
  }
}

let opening: AbortController | undefined;

/** Runs one opening at a time. Gives what it threw, if it failed and was not overtaken. */
async function openOnly(open: (task: Task) => Promise<Held>, then: (now: Held) => void): Promise<unknown> {
  opening?.abort();
  const mine = (opening = new AbortController());
  const task = beginTask(mine.signal);
  const start = performance.now();
  task.report({ stage: "Reading", share: 0, seconds: 0 });
  try {
    const now = await open(task);
    performance.measure("read", { start });
    batch(() => {
      held[now.source.kind].value = now;
      if (!mine.signal.aborted) then(now);
    });
    return undefined;
  } catch (thrown) {
    return mine.signal.aborted ? undefined : thrown;
  } finally {
    task.end();
  }
}

/** Opens the user's files under some reading settings, and shows them. */
export async function openFiles(files: UserFile[], changes: Changes = {}): Promise<void> {
  if (files.length === 0) return;
  messages.value = [];
  const open: Source["open"] = async (under, task) => readAndHold(await bytesOf(files), under, task);
  const thrown = await openOnly(
    async (task) => {
      const opened = await open(changes, task);
      return {
        source: { id: FILE_PREFIX + opened.name, title: opened.name, kind: opened.kind, files, open },
        changes,
        opened,
      };
    },
    (now) => {
      // A link that was waiting for these files keeps its selection.
      const wasAwaited =
        now.source.id === data.peek() && !uploads.peek().some(({ id }) => id === now.source.id);
      uploads.value = [...uploads.peek().filter(({ id }) => id !== now.source.id), now.source];
      if (wasAwaited) return;
      forget(now.source.kind);
      pointAt(now);
    },
  );
  if (thrown !== undefined && !isAbort(thrown)) complain(failureOf(thrown).message);
}

export function choose(source: Source): void {
  batch(() => {
    messages.value = [];
    if (held[source.kind].peek()?.source !== source) forget(source.kind);
    if (kindOfView(view.peek()) !== source.kind) view.value = source.kind === "prices" ? "market" : "explore";
    data.value = source.id;
  });
}

export function openView(name: ViewName): void {
  batch(() => {
    if (kindOfView(name) !== kindOfView(view.peek())) data.value = usual(kindOfView(name))?.id;
    view.value = name;
  });
}

async function reopen(source: Source, changes: Changes): Promise<void> {
  const thrown = await openOnly(
    async (task) => ({ source, changes, opened: await source.open(changes, task) }),
    () => {},
  );
  if (thrown === undefined) return;
  if (!isAbort(thrown)) complain(failureOf(thrown).message);
  const before = held[source.kind].peek();
  if (before) batch(() => pointAt(before));
  else cancelled.value = true;
}

export function followData(): void {
  effect(() => {
    const id = data.value;
    if (id === undefined) return void (data.value = wanted.peek()?.id);
    const source = sources.peek().find((known) => known.id === id);
    if (!source && id.startsWith(FILE_PREFIX)) {
      remark(
        `This link was made on your own data, "${id.slice(FILE_PREFIX.length)}". Open those files to see its picture.`,
      );
    } else if (!source) {
      remark(`The link's data cannot be "${id}", so its default is used.`);
    } else if (source.kind !== kindOfView(view.peek())) {
      view.value = source.kind === "prices" ? "market" : "explore";
    }
  });

  // The work that killed the worker would kill its successor, so it waits for the user.
  effect(() => {
    if (deaths.value === 0) return;
    untracked(() => Object.values(held).forEach((slot) => (slot.value = undefined)));
    cancelled.value = true;
  });

  effect(() => {
    const source = wanted.value;
    const changes = source && readingChanges(source.kind);
    void attempt.value;
    if (!source || !changes) return;
    const now = held[source.kind].peek();
    const isHeld = now?.source === source && JSON.stringify(now.changes) === JSON.stringify(changes);
    if (isHeld) opening?.abort();
    else untracked(() => void reopen(source, changes));
  });
}
