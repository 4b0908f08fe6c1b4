// The browser's storage of the user's datasets and results.
import type { Kind } from "../state/link";
import type { Changes } from "../wasm/lsek";
import type { FileSize } from "./files";

/** What is stored of a dataset, besides its bytes. Its id and files never change. */
export interface OwnDataset {
  id: string;
  kind: Kind;
  name: string;
  files: FileSize[];
  /** Its files, as a link lists them. */
  digests: string;
  /** How the user last chose to read it. */
  choices: Changes;
  /** When it was first opened, in milliseconds since 1970. */
  created: number;
  /** When it was removed. It can be restored until it is deleted. */
  removed?: number;
  /** The readers' guesses when its workspace was saved, until it has been opened here. */
  savedGuesses?: Changes;
  /** Its key in the legacy database (see migration.ts), if it came from there. */
  migratedFrom?: string;
}

/** Copies of the site in other folders of this origin have other names, and so their own storage. */
export const STORAGE_NAME = `lsek ${location.pathname.replace(/[^/]*$/, "")}`;

/** `results` is keyed by `[id, key]`. `migrated` marks what has been copied from the legacy database. */
const STORES = ["datasets", "contents", "results", "migrated"] as const;
type Stores = Record<(typeof STORES)[number], IDBObjectStore>;

export const resultOf = <T>(request: IDBRequest<T>): Promise<T> =>
  new Promise((resolve, reject) => {
    request.addEventListener("success", () => resolve(request.result));
    request.addEventListener("error", () => reject(request.error));
  });

export const completionOf = (transaction: IDBTransaction): Promise<unknown> =>
  new Promise((resolve, reject) => {
    transaction.addEventListener("complete", resolve);
    transaction.addEventListener("abort", () => reject(transaction.error));
  });

async function transact<T>(mode: IDBTransactionMode, act: (stores: Stores) => T): Promise<T> {
  const opening = indexedDB.open(STORAGE_NAME, 1);
  opening.addEventListener("upgradeneeded", () =>
    STORES.forEach((name) => opening.result.createObjectStore(name)),
  );
  const database = await resultOf(opening);
  const transaction = database.transaction(STORES, mode);
  const result = act(
    Object.fromEntries(STORES.map((name) => [name, transaction.objectStore(name)])) as Stores,
  );
  database.close();
  await completionOf(transaction);
  return result;
}

const resultsOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id], [id, []]);

export async function loadDatasets(): Promise<OwnDataset[]> {
  return (await transact("readonly", ({ datasets }) => datasets.getAll())).result;
}

export async function loadContents(id: string): Promise<Blob | undefined> {
  return (await transact("readonly", ({ contents }) => contents.get(id))).result;
}

export async function loadMigrationMarks(): Promise<IDBValidKey[]> {
  return (await transact("readonly", ({ migrated }) => migrated.getAllKeys())).result;
}

/** Fails, and stores nothing, if the id or the mark is taken. */
export function storeDataset(dataset: OwnDataset, joined: Blob, migrationMark?: string): Promise<void> {
  return transact("readwrite", ({ datasets, contents, migrated }) => {
    // A private window of WebKit refuses a Blob. If that is not the first request, the transaction never ends.
    contents.add(joined, dataset.id);
    datasets.add(dataset, dataset.id);
    if (migrationMark) migrated.add(true, migrationMark);
  });
}

/** Changes only these fields, so that what another tab has changed stays. */
export function storeChange(id: string, change: Partial<OwnDataset>): Promise<void> {
  return transact("readwrite", ({ datasets }) => {
    const stored = datasets.get(id);
    stored.addEventListener(
      "success",
      () => stored.result && datasets.put({ ...stored.result, ...change }, id),
    );
  });
}

export function deleteStored(id: string): Promise<void> {
  return transact("readwrite", ({ datasets, contents, results }) => {
    const stored = datasets.get(id);
    stored.addEventListener("success", () => {
      // Another tab may have restored it.
      if (stored.result?.removed === undefined) return;
      datasets.delete(id);
      contents.delete(id);
      results.delete(resultsOf(id));
    });
  });
}

export async function loadResults(id: string): Promise<Map<string, Uint8Array>> {
  const [keys, values] = await transact(
    "readonly",
    ({ results }) => [results.getAllKeys(resultsOf(id)), results.getAll(resultsOf(id))] as const,
  );
  return new Map(keys.result.map((key, index) => [(key as [string, string])[1], values.result[index]]));
}

export function storeResults(id: string, entries: { key: string; bytes: Uint8Array }[]): Promise<void> {
  return transact("readwrite", ({ results }) =>
    entries.forEach(({ key, bytes }) => results.put(bytes, [id, key])),
  );
}
