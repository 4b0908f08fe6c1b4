// Each dataset's saved scores, predictions and folds, as bytes under string keys.
import { signal } from "@preact/signals";
import { whileBusy } from "../base/activity";
import { FROM_PARENT } from "../package/messages";
import { showNote } from "../state/messages";
import type { SavedResult } from "../wasm/lsek";
import { loadResults, storeResults } from "./storage";

const byDataset = new Map<string, Promise<Map<string, Uint8Array>>>();

/** Incremented whenever results come from outside the worker, as from a workspace. */
export const importedResults = signal(0);

function resultMap(id: string): Promise<Map<string, Uint8Array>> {
  // Where the browser forbids storage, results last until a reload.
  const results = byDataset.get(id) ?? loadResults(id).catch(() => new Map<string, Uint8Array>());
  byDataset.set(id, results);
  return results;
}

/** Returns copies, since posting bytes to a worker detaches them. */
export async function resultsOf(id: string): Promise<SavedResult[]> {
  return Array.from(await whileBusy(resultMap(id)), ([key, bytes]) => ({ key, bytes: bytes.slice() }));
}

export async function keepResults(id: string, added: SavedResult[]): Promise<void> {
  if (added.length === 0) return;
  const results = await resultMap(id);
  added.forEach(({ key, bytes }) => results.set(key, bytes));
  // Not stored: every embedding page's data has this same id, so their results would mix.
  if (id === FROM_PARENT) return;
  await whileBusy(storeResults(id, added)).catch(() =>
    showNote(
      "This browser would not keep these results, so a reload will lose them. Export a workspace to save them.",
    ),
  );
}

/** Keeps those results that the dataset does not have already, so that an older one never replaces a newer. */
export async function importResults(id: string, imported: SavedResult[]): Promise<void> {
  const results = await resultMap(id);
  await keepResults(
    id,
    imported.filter(({ key }) => !results.has(key)),
  );
  importedResults.value++;
}
