// The legacy storage ("first form"): one database for the whole origin, with each dataset under `file:NAME`.
// It is copied and left as it is, since a copy of the site in another folder may still need it.
import type { Kind } from "../state/link";
import type { Changes } from "../wasm/lsek";
import { type UserFile, sizesOf } from "./files";
import { completionOf, loadMigrationMarks, resultOf } from "./storage";

export interface LegacyDataset {
  id: string;
  kind: Kind;
  files: UserFile[];
  choices: Changes;
  /** The key that records its migration. It includes the file sizes, since the id could be reused. */
  mark: string;
}

/** Runs a transaction on the legacy database. If there is none, returns undefined without creating it. */
async function transact<T>(
  mode: IDBTransactionMode,
  act: (uploads: IDBObjectStore, changes: IDBObjectStore) => T,
): Promise<T | undefined> {
  const opening = indexedDB.open("lsek");
  opening.addEventListener("upgradeneeded", () => opening.transaction?.abort());
  const database = await resultOf(opening).catch(() => undefined);
  if (!database) return undefined;
  try {
    const transaction = database.transaction(["uploads", "changes"], mode);
    const result = act(transaction.objectStore("uploads"), transaction.objectStore("changes"));
    await completionOf(transaction);
    return result;
  } finally {
    database.close();
  }
}

/** The datasets that this copy of the site has not yet taken over. */
export async function loadLegacy(): Promise<LegacyDataset[]> {
  const stored = await transact("readonly", (uploads, changes) => ({
    uploads: uploads.getAll() as IDBRequest<Omit<LegacyDataset, "choices" | "mark">[]>,
    ids: changes.getAllKeys(),
    choices: changes.getAll() as IDBRequest<Changes[]>,
  }));
  if (!stored) return [];
  const marks = await loadMigrationMarks();
  const all = stored.uploads.result.map(({ id, kind, files }) => {
    const choices = stored.choices.result[stored.ids.result.indexOf(id)] ?? {};
    return { id, kind, files, choices, mark: JSON.stringify([id, sizesOf(files)]) };
  });
  return all.filter(({ mark }) => !marks.includes(mark));
}

export async function deleteLegacy(id: string): Promise<void> {
  await transact("readwrite", (...stores) => stores.forEach((store) => store.delete(id)));
}
