// Saves the datasets in use, with their settings, selections and results, as one file; and opens such a file.
import { batch } from "@preact/signals";
import { beginTask } from "../base/activity";
import { blobOf } from "../base/blob";
import { callReader } from "../engine/reading";
import { KINDS, type Kind, linkText, takeAbout, textAbout } from "../state/link";
import { showNote } from "../state/messages";
import type { SavedDataset } from "../wasm/reader";
import { arrival } from "./adding";
import { slots } from "./current";
import { type UserFile, bytesOf, snapshotOf } from "./files";
import { nameInLink, openLink } from "./follow";
import {
  type Dataset,
  addDataset,
  datasets,
  digestsOf,
  filesOf,
  isOwn,
  listHosted,
  nameInId,
  updateDataset,
} from "./library";
import { importResults, resultsOf } from "./results";

export const EXTENSION = "lsek";

export const isWorkspace = ({ name }: UserFile): boolean => name.toLowerCase().endsWith(`.${EXTENSION}`);

/** Where the state holds one kind's rows apart, since Market and Timeline use the same names for theirs. */
const keyAbout = (kind: Kind): string => `about-${kind}`;

async function toSaved(dataset: Dataset): Promise<SavedDataset> {
  const { id, kind, name } = dataset;
  const found = slots[kind].shown.peek()?.opened.guesses.map(({ setting, value }) => [setting, value]);
  // A dataset that has not been opened since it came from a workspace still has that one's guesses.
  const guesses = (isOwn(dataset) && dataset.savedGuesses) || Object.fromEntries(found ?? []);
  return {
    id,
    kind,
    name,
    files: isOwn(dataset) ? await bytesOf(await filesOf(dataset)) : [],
    guesses: Object.entries(guesses),
    results: await resultsOf(id),
  };
}

export async function saveWorkspace(): Promise<Uint8Array> {
  // The link comes last, so that `data` names the dataset on view.
  const state = new Map(new URLSearchParams([...KINDS.map(textAbout), linkText()].join("&")));
  state.delete("files");
  for (const kind of KINDS) state.set(keyAbout(kind), textAbout(kind));
  const data = await Promise.all(KINDS.flatMap((kind) => slots[kind].selected.peek() ?? []).map(toSaved));
  const task = beginTask();
  return callReader("writeWorkspace", [{ state: [...state], data }], task.signal).finally(task.end);
}

/** Lists a saved dataset beside whatever is there. */
async function fromSaved(
  saved: SavedDataset,
  state: [string, string][],
  signal: AbortSignal,
): Promise<Dataset | undefined> {
  if (saved.files.length === 0) {
    listHosted(saved.id, saved.kind);
    return datasets
      .peek()
      .find((sample) => sample.id === saved.id && sample.kind === saved.kind && !isOwn(sample));
  }
  const files = await Promise.all(
    saved.files.map(async ({ name, bytes }) => ({ name, blob: await blobOf(bytes) })),
  );
  const dataset = addDataset(
    saved.kind,
    saved.name ?? nameInId(saved.id),
    await snapshotOf(files, signal),
    Object.fromEntries(state),
  );
  if (saved.guesses.length > 0) updateDataset(dataset, { savedGuesses: Object.fromEntries(saved.guesses) });
  return dataset;
}

export async function openWorkspace(file: UserFile, signal: AbortSignal): Promise<boolean> {
  const [{ name, bytes }] = (await bytesOf([file])) as [{ name: string; bytes: Uint8Array }];
  const { state, data } = await callReader("readWorkspace", [name, bytes], signal);
  const listed = new Map<string, Dataset>();
  for (const saved of data) {
    const dataset = await fromSaved(saved, state, signal);
    if (!dataset) {
      showNote(`The workspace names a sample, "${saved.id}", that this page does not have.`);
      continue;
    }
    listed.set(saved.id, dataset);
    await importResults(dataset.id, saved.results);
  }
  const linkTo = (dataset: Dataset | undefined, text?: string): URLSearchParams => {
    const link = new URLSearchParams(text ?? state);
    KINDS.forEach((kind) => link.delete(keyAbout(kind)));
    if (dataset) nameInLink(link, dataset.id, digestsOf(dataset));
    return link;
  };
  const rows = new Map(state);
  batch(() => {
    const shown = listed.get(rows.get("data") ?? "");
    const takeOwn = (dataset: Dataset): void =>
      takeAbout(dataset.kind, linkTo(dataset, rows.get(keyAbout(dataset.kind))));
    listed.forEach(takeOwn);
    openLink(linkTo(shown));
    // The link may hold the other kind's rows too.
    if (shown && rows.has(keyAbout(shown.kind))) takeOwn(shown);
    arrival.value = shown && isOwn(shown) ? { id: shown.id, offers: [] } : undefined;
  });
  return true;
}
