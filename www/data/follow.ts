// Keeps the worker's datasets in step with the link, and each kind of view's dataset across a reload.
import { batch, computed, effect, untracked } from "@preact/signals";
import { attempt, beginTask, cancelled, whileBusy } from "../base/activity";
import { failureOf, isAbort, tryOrUndefined } from "../base/failure";
import { type Opened, closeHandle, crashes } from "../engine/client";
import {
  KINDS,
  followLink,
  kindOfView,
  shownKind,
  takeAbout,
  takeLink,
  textAbout,
  viewOfKind,
} from "../state/link";
import { report, showNote } from "../state/messages";
import { readingChanges } from "../state/settings";
import type { Changes } from "../wasm/lsek";
import { changeChoices } from "./choices";
import { hold, pointAt, readingKey, select, showKind, slots, wanted } from "./current";
import { isPath } from "./hosted";
import {
  type Dataset,
  OWN_PREFIX,
  datasets,
  digestsOf,
  isOwn,
  listHosted,
  listSample,
  listStored,
  loadLibrary,
  nameInId,
  openDataset,
  removedDatasets,
  updateDataset,
} from "./library";
import { askParentForData, hasParentData } from "./parent";
import { askOrReport } from "./questions";
import { STORAGE_NAME } from "./storage";
import { READING } from "./turns";

/**
 * The dataset that a link means, which may be a removed one. Ids differ between browsers, so any dataset with the
 * link's files will do. Links from older releases list no files, and have a name in place of the id.
 */
export function findLinked(id: string, digests: string | undefined): Dataset | undefined {
  const known = [...datasets.peek(), ...removedDatasets.peek()];
  const fitting = digests === undefined ? known : known.filter((dataset) => digestsOf(dataset) === digests);
  const isAlike = (dataset: Dataset): boolean =>
    isOwn(dataset) && (digests !== undefined || OWN_PREFIX + nameInId(dataset.id) === id);
  return fitting.find((dataset) => dataset.id === id) ?? fitting.find(isAlike);
}

/** Makes a link name this dataset exactly. */
export function nameInLink(link: URLSearchParams, id: string, digests: string | undefined): void {
  link.set("data", id);
  if (digests === undefined) link.delete("files");
  else link.set("files", digests);
}

/** Sets the page's state from a link. One that names no data keeps the dataset in use, with its choices. */
export function openLink(link: URLSearchParams): void {
  const id = link.get("data");
  if (id !== null) listHosted(id, kindOfView(link.get("view")));
  const dataset =
    id === null
      ? undefined
      : findLinked(id, id.startsWith(OWN_PREFIX) ? (link.get("files") ?? undefined) : undefined);
  if (dataset && dataset.kind !== kindOfView(link.get("view")) && link.get("view") !== "learn")
    link.set("view", viewOfKind(dataset.kind));
  const kind = kindOfView(link.get("view"));
  if (dataset?.kind === kind) nameInLink(link, dataset.id, digestsOf(dataset));
  else if (dataset || !id?.startsWith(OWN_PREFIX)) {
    const reason = id !== null && isPath(id) ? " Data is only ever fetched from this site." : "";
    if (id !== null && !dataset)
      showNote(`The link's data cannot be "${id}", so its default is used.${reason}`);
    nameInLink(link, slots[kind].id.peek(), slots[kind].digests.peek());
    for (const [name, value] of Object.entries(readingChanges(kind)))
      if (!link.has(name)) link.set(name, value);
  }
  takeLink(link);
}

/** A workspace's files are read as they were when it was saved, even by a release that would guess otherwise. */
function keepSavedGuesses(
  dataset: Dataset,
  guesses: Pick<Opened["guesses"][number], "setting" | "value">[],
): boolean {
  const saved = isOwn(dataset) && dataset.savedGuesses;
  if (!saved) return false;
  updateDataset(dataset, { savedGuesses: undefined });
  const changed = guesses.filter(({ setting, value }) => (saved[setting] ?? value) !== value);
  if (changed.length > 0)
    changeChoices(dataset, Object.fromEntries(changed.map(({ setting }) => [setting, saved[setting] ?? ""])));
  return changed.length > 0;
}

/** Leaves the page on something that can be shown: the dataset under its own choices, or what was held before. */
function recover(dataset: Dataset, choices: Changes, thrown: unknown): void {
  if (!isAbort(thrown) && readingKey(dataset, choices) !== readingKey(dataset, dataset.choices)) {
    report(thrown);
    return pointAt(dataset, dataset.choices);
  }
  const [asked] = failureOf(thrown).question ?? [];
  if (asked && keepSavedGuesses(dataset, [{ setting: asked, value: "" }])) return;
  askOrReport(thrown, (answer) => changeChoices(dataset, answer));
  const held = slots[dataset.kind].held.peek();
  const before = datasets.peek().find(({ id }) => id === held?.id);
  if (before && !asked) select(before, held?.choices);
  else cancelled.value = true;
}

/** What a path holds is known only once it has been read, and may not suit its link's view. */
function changeKind(dataset: Dataset, opened: Opened): void {
  closeHandle(opened);
  batch(() => {
    takeAbout(dataset.kind);
    updateDataset(dataset, { kind: opened.kind });
    select({ ...dataset, kind: opened.kind });
    showKind(opened.kind);
  });
}

async function open(dataset: Dataset, outdated: AbortSignal): Promise<void> {
  const choices = readingChanges(dataset.kind);
  const task = beginTask(outdated);
  const start = performance.now();
  cancelled.value = false;
  task.report(READING);
  try {
    const opened = await openDataset(dataset, choices, task.signal);
    if (isPath(dataset.id) && opened.kind !== dataset.kind) return changeKind(dataset, opened);
    performance.measure("read", { start });
    hold(dataset, choices, opened);
    keepSavedGuesses(dataset, opened.guesses);
  } catch (thrown) {
    if (!outdated.aborted) batch(() => recover(dataset, choices, thrown));
  } finally {
    task.end();
  }
}

function followWanted(): void {
  const wantedKey = computed(
    () => wanted.value && readingKey(wanted.value, readingChanges(wanted.value.kind)),
  );
  effect(() => {
    const key = wantedKey.value;
    void attempt.value;
    const dataset = wanted.peek();
    if (!dataset || slots[dataset.kind].held.peek()?.key === key) return undefined;
    const outdated = new AbortController();
    untracked(() => void open(dataset, outdated.signal));
    return () => outdated.abort();
  });

  // The work that crashed the worker would crash its successor, so it waits for the user.
  effect(() => {
    if (crashes.value === 0) return;
    KINDS.forEach((kind) => (slots[kind].held.value = undefined));
    cancelled.value = true;
  });
}

/** The link holds only the open view's dataset, so the tab's own storage holds the other. */
function followHiddenKind(): void {
  for (const kind of KINDS) {
    const key = `${STORAGE_NAME} ${kind}`;
    // Storage throws where the browser forbids it.
    if (kind !== shownKind.peek())
      takeAbout(kind, new URLSearchParams(tryOrUndefined(() => sessionStorage.getItem(key)) ?? ""));
    listHosted(slots[kind].id.peek(), kind);
    effect(() => {
      if (kind !== shownKind.value) tryOrUndefined(() => sessionStorage.setItem(key, textAbout(kind)));
    });
  }
}

/** Starts to follow the link. If that names the user's data, it first waits for the list of what is stored. */
export async function followData(): Promise<void> {
  const loading = whileBusy(loadLibrary());
  if (new URLSearchParams(location.hash.slice(1)).get("data")?.startsWith(OWN_PREFIX)) await loading;
  if (hasParentData) listSample(await whileBusy(askParentForData()));
  followLink(openLink);
  if (!hasParentData) followHiddenKind();
  followWanted();
  addEventListener("focus", () => void loading.then(listStored));
}
