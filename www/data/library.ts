// The datasets that can be chosen: the samples and the user's own. Each has an id that never changes.
import { computed, signal } from "@preact/signals";
import { whileBusy } from "../base/activity";
import { failureOf } from "../base/failure";
import type { Opened } from "../engine/client";
import type { Kind } from "../state/link";
import { showError, showNote } from "../state/messages";
import { choicesAmong } from "../state/settings";
import type { Changes } from "../wasm/lsek";
import {
  type Snapshot,
  type UserFile,
  joinFiles,
  readAndOpen,
  sizesOf,
  snapshotOf,
  splitFiles,
} from "./files";
import { hostedAt } from "./hosted";
import { type LegacyDataset, deleteLegacy, loadLegacy } from "./migration";
import { type Sample, samples } from "./samples";
import {
  type OwnDataset,
  deleteStored,
  loadContents,
  loadDatasets,
  storeChange,
  storeDataset,
} from "./storage";

export type Dataset = OwnDataset | (Sample & { choices: Changes });

/** How the id of one of the user's datasets starts. */
export const OWN_PREFIX = "file:";
/** How long a removed dataset can be restored. */
export const RESTORABLE_DAYS = 7;
const DAY_MILLISECONDS = 86_400_000;

const all = signal<readonly Dataset[]>(samples.map((sample) => Object.assign({ choices: {} }, sample)));
/** The files of the datasets that the browser has not stored, or not yet. */
const unstored = new Map<string, UserFile[]>();

export const isOwn = (dataset: Dataset): dataset is OwnDataset => "digests" in dataset;
export const digestsOf = (dataset: Dataset): string | undefined =>
  isOwn(dataset) ? dataset.digests : undefined;
const isRemoved = (dataset: Dataset): boolean => isOwn(dataset) && dataset.removed !== undefined;

export const datasets = computed(() => all.value.filter((dataset) => !isRemoved(dataset)));
export const removedDatasets = computed(() => all.value.filter(isOwn).filter(isRemoved));
/** Whether what earlier visits left has been listed. */
export const isLoaded = signal(false);

/** The name that a dataset had when it was first opened, which its id holds for whoever reads a link. */
export const nameInId = (id: string): string => id.slice(OWN_PREFIX.length).replace(/~[0-9a-f]{8}$/, "");

function newId(name: string): string {
  const [random = 0] = crypto.getRandomValues(new Uint32Array(1));
  return `${OWN_PREFIX}${name}~${random.toString(16).padStart(8, "0")}`;
}

/** Appends a number to the name if another listed dataset has it. */
function distinctName(name: string, id: string): string {
  const taken = new Set(datasets.peek().flatMap((other) => (other.id === id ? [] : [other.name])));
  let distinct = name;
  for (let number = 2; taken.has(distinct); number++) distinct = `${name} (${number})`;
  return distinct;
}

function newDataset(
  id: string,
  kind: Kind,
  name: string,
  { files, digests }: Snapshot,
  choices: Changes,
): OwnDataset {
  return {
    id,
    kind,
    name: distinctName(name, id),
    files: sizesOf(files),
    digests,
    choices: choicesAmong(kind, choices),
    created: Date.now(),
  };
}

/** Lists and stores a new dataset. If one already has these very files and choices, it gives that one instead. */
export function addDataset(kind: Kind, name: string, snapshot: Snapshot, choices: Changes): OwnDataset {
  const dataset = newDataset(newId(name), kind, name, snapshot, choices);
  const isSame = (other: OwnDataset): boolean =>
    other.digests === dataset.digests && JSON.stringify(other.choices) === JSON.stringify(dataset.choices);
  const same = datasets.peek().filter(isOwn).find(isSame);
  if (same) return same;
  all.value = [...all.peek(), dataset];
  unstored.set(dataset.id, snapshot.files);
  whileBusy(storeDataset(dataset, joinFiles(snapshot.files))).then(
    () => unstored.delete(dataset.id),
    () =>
      showNote(
        `This browser would not keep “${dataset.name}”, so a reload will lose it. Export a workspace to save it.`,
      ),
  );
  return dataset;
}

/** Lists the dataset at a path of this site, if `id` is one and is not yet listed. */
export function listHosted(id: string, kind: Kind): void {
  const hosted = all.peek().some((dataset) => dataset.id === id) ? undefined : hostedAt(id, kind);
  if (hosted) listSample(hosted);
}

export function listSample(sample: Sample): void {
  all.value = [...all.peek(), { ...sample, choices: {} }];
}

/** A sample's changes last only until a reload. */
export function updateDataset(dataset: Dataset, change: Partial<OwnDataset>): void {
  all.value = all.peek().map((other) => (other.id === dataset.id ? Object.assign({}, other, change) : other));
  if (!isOwn(dataset)) return;
  whileBusy(storeChange(dataset.id, change)).catch(() => {
    if (!unstored.has(dataset.id)) showNote(`This browser would not keep the change to “${dataset.name}”.`);
  });
}

export function renameDataset(dataset: OwnDataset, name: string): void {
  updateDataset(dataset, { name: distinctName(name.trim() || dataset.name, dataset.id) });
}

export function restoreDataset(dataset: OwnDataset): void {
  updateDataset(dataset, { removed: undefined, name: distinctName(dataset.name, dataset.id) });
}

/** Deletes a dataset and its results from the browser. This cannot be undone. */
export function deleteDataset({ id, name, migratedFrom }: OwnDataset): void {
  all.value = all.peek().filter((dataset) => dataset.id !== id);
  if (unstored.delete(id)) return;
  whileBusy(Promise.all([deleteStored(id), migratedFrom && deleteLegacy(migratedFrom)])).catch(() =>
    showError(`“${name}” could not be deleted from this browser's storage.`),
  );
}

export async function filesOf({ id, name, files }: OwnDataset): Promise<UserFile[]> {
  const inMemory = unstored.get(id);
  if (inMemory) return inMemory;
  const joined = await loadContents(id);
  if (!joined) throw new Error(`The files of “${name}” are no longer in this browser.`);
  return splitFiles(joined, files);
}

export async function openDataset(dataset: Dataset, choices: Changes, abort: AbortSignal): Promise<Opened> {
  return isOwn(dataset) ? readAndOpen(await filesOf(dataset), choices, abort) : dataset.open(choices, abort);
}

/** Lists the stored datasets that are not yet listed, such as those that another tab has opened. */
export async function listStored(): Promise<void> {
  // A browser that forbids storage has none.
  const stored = await loadDatasets().catch(() => []);
  const unlisted = stored.filter(({ id }) => !all.peek().some((dataset) => dataset.id === id));
  if (unlisted.length > 0) all.value = [...all.peek(), ...unlisted.toSorted((a, b) => a.created - b.created)];
}

/** Copies a dataset from the legacy database. It keeps its id if that is free, so that old links work. */
async function migrate({ id, kind, files, choices, mark }: LegacyDataset): Promise<void> {
  const name = nameInId(id);
  const snapshot = await snapshotOf(files);
  const freeId = all.peek().some((dataset) => dataset.id === id) ? newId(name) : id;
  const dataset = { ...newDataset(freeId, kind, name, snapshot, choices), migratedFrom: id };
  // Storage may be full, or another tab may have been first. Either way it can be opened now.
  await storeDataset(dataset, joinFiles(snapshot.files), mark).catch(() =>
    unstored.set(freeId, snapshot.files),
  );
  if (!all.peek().some((other) => other.id === freeId)) all.value = [...all.peek(), dataset];
}

/** Lists what earlier visits and earlier releases left, and deletes what was removed long ago. */
export async function loadLibrary(): Promise<void> {
  await listStored();
  for (const old of await loadLegacy().catch(() => [])) {
    await migrate(old).catch((thrown: unknown) =>
      showNote(
        `“${nameInId(old.id)}”, from an earlier visit, cannot be opened. ${failureOf(thrown).message}`,
        [{ label: "Forget it", run: () => void whileBusy(deleteLegacy(old.id)) }],
      ),
    );
  }
  const expiry = Date.now() - RESTORABLE_DAYS * DAY_MILLISECONDS;
  removedDatasets
    .peek()
    .filter(({ removed = 0 }) => removed < expiry)
    .forEach(deleteDataset);
  isLoaded.value = true;
}
