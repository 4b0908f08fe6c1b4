// The list of the user's own datasets.
import { signal } from "@preact/signals";
import { beginTask } from "../base/activity";
import { showError, showNote } from "../state/messages";
import type { Changes } from "../wasm/lsek";
import { discard, keepChanges, keepFiles, loadKept } from "./kept";
import { type Source, type Upload, sourceOf } from "./source";

export const uploads = signal<readonly Source[]>([]);

/** The reading settings that each was last opened under, by its id. */
export const lastChanges = new Map<string, Changes>();

/** The page stays busy until the browser has stored it, so that a reload after that is safe. */
function store(storing: Promise<void>, onFailure: () => void): void {
  const task = beginTask();
  void storing.catch(onFailure).finally(task.end);
}

/** Lists a dataset instead of any of its name. */
export function addUpload(upload: Upload, source = sourceOf(upload)): Source {
  uploads.value = [...uploads.peek().filter(({ id }) => id !== upload.id), source];
  store(keepFiles(upload), () =>
    showNote(
      `This browser would not keep "${source.title}", so a reload will lose it. Export a workspace to save it.`,
    ),
  );
  return source;
}

export function rememberChanges({ id, files }: Source, changes: Changes): void {
  if (!files || JSON.stringify(lastChanges.get(id)) === JSON.stringify(changes)) return;
  lastChanges.set(id, changes);
  // Where storage fails, `addUpload` has said so.
  store(keepChanges(id, changes), () => {});
}

export function removeUpload({ id, title }: Source): void {
  uploads.value = uploads.peek().filter((source) => source.id !== id);
  lastChanges.delete(id);
  store(discard(id), () => showError(`"${title}" could not be removed from this browser's storage.`));
}

/** Lists what earlier visits left. A browser that forbids storage has nothing. */
export async function restoreUploads(): Promise<void> {
  const kept = await loadKept().catch(() => []);
  const missing = kept.filter(({ upload }) => !uploads.peek().some(({ id }) => id === upload.id));
  missing.forEach(({ upload, changes }) => lastChanges.set(upload.id, changes));
  if (missing.length > 0)
    uploads.value = [...missing.map(({ upload }) => sourceOf(upload)), ...uploads.peek()];
}
