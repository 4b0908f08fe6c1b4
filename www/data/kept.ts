// The user's datasets, kept in the browser's own storage so that a reload does not lose them.
import type { Changes } from "../wasm/lsek";
import type { Upload } from "./source";

// The settings change more often than the files, which would be copied again if they shared a record.
const STORES = ["uploads", "changes"];

const outcome = <T>(request: IDBRequest<T>): Promise<T> =>
  new Promise((resolve, reject) => {
    request.addEventListener("success", () => resolve(request.result));
    request.addEventListener("error", () => reject(request.error));
  });

async function transact<T>(
  mode: IDBTransactionMode,
  act: (uploads: IDBObjectStore, changes: IDBObjectStore) => T,
): Promise<T> {
  const opening = indexedDB.open("lsek", 1);
  opening.addEventListener("upgradeneeded", () =>
    STORES.forEach((name) => opening.result.createObjectStore(name)),
  );
  const database = await outcome(opening);
  const transaction = database.transaction(STORES, mode);
  const result = act(transaction.objectStore("uploads"), transaction.objectStore("changes"));
  database.close();
  return new Promise((resolve, reject) => {
    transaction.addEventListener("complete", () => resolve(result));
    transaction.addEventListener("abort", () => reject(transaction.error));
  });
}

/** Each dataset, with the reading settings that it was last opened under. */
export async function loadKept(): Promise<{ upload: Upload; changes: Changes }[]> {
  const [uploads, ids, changes] = await transact(
    "readonly",
    (files, settings) => [files.getAll(), settings.getAllKeys(), settings.getAll()] as const,
  );
  return (uploads.result as Upload[]).map((upload) => ({
    upload,
    changes: (changes.result[ids.result.indexOf(upload.id)] as Changes | undefined) ?? {},
  }));
}

export async function keepFiles(upload: Upload): Promise<void> {
  await transact("readwrite", (uploads) => uploads.put(upload, upload.id));
}

export async function keepChanges(id: string, changes: Changes): Promise<void> {
  await transact("readwrite", (_, store) => store.put(changes, id));
}

export async function discard(id: string): Promise<void> {
  await transact("readwrite", (...stores) => stores.forEach((store) => store.delete(id)));
}
