// Saves the datasets in use, with their settings, selections and results, as one file; and opens such a file.
import { batch } from "@preact/signals";
import { beginTask } from "../base/activity";
import { blobOf } from "../base/blob";
import { callReader } from "../engine/reading";
import { KINDS, linkText, takeAbout, textAbout } from "../state/link";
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

async function toSaved(dataset: Dataset): Promise<SavedDataset> {
  const { id, kind, name } = dataset;
  const guesses = slots[kind].shown.peek()?.opened.guesses ?? [];
  return {
    id,
    kind,
    name,
    files: isOwn(dataset) ? await bytesOf(await filesOf(dataset)) : [],
    guesses: guesses.map(({ setting, value }) => [setting, value]),
    results: await resultsOf(id),
  };
}

export async function saveWorkspace(): Promise<Uint8Array> {
  // The link comes last, so that `data` names the dataset on view.
  const state = new Map(new URLSearchParams([...KINDS.map(textAbout), linkText()].join("&")));
  state.delete("files");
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
  const linkTo = (dataset: Dataset | undefined): URLSearchParams => {
    const link = new URLSearchParams(state);
    if (dataset) nameInLink(link, dataset.id, digestsOf(dataset));
    return link;
  };
  batch(() => {
    listed.forEach((dataset) => takeAbout(dataset.kind, linkTo(dataset)));
    const shown = listed.get(new Map(state).get("data") ?? "");
    openLink(linkTo(shown));
    arrival.value = shown && isOwn(shown) ? { id: shown.id, offers: [] } : undefined;
  });
  return true;
}
