// Files of folds, which are kept with their dataset's results.
import { type Held, slots } from "../data/current";
import { type UserFile, bytesOf } from "../data/files";
import { keepResults } from "../data/results";
import { enqueue } from "../data/turns";
import { ask } from "../engine/client";
import { callReader } from "../engine/reading";
import { setting } from "../state/settings";
import type { SavedResult } from "../wasm/lsek";

/** The prefix of a saved folds file's key. The file's name follows it, and the bytes are the file itself. */
const FOLDS_KEY = "folds 1 ";

export const isFolds = ({ key }: SavedResult): boolean => key.startsWith(FOLDS_KEY);

export async function restoreFolds(
  held: Held,
  { key, bytes }: SavedResult,
  signal: AbortSignal,
): Promise<void> {
  const packed = await callReader("readFolds", [key.slice(FOLDS_KEY.length), bytes.slice()], signal);
  await ask(held.opened, "addFolds", [packed], { signal });
}

/** Makes a file's folds the ones in use. Calls back once the worker has them. */
export function chooseFolds(files: UserFile[], onAdded: () => void): void {
  const held = slots.graphs.shown.peek();
  void enqueue(async (signal) => {
    const [file] = await bytesOf(files.slice(0, 1));
    if (!held || !file) return;
    const saved = { key: FOLDS_KEY + file.name.trim(), bytes: file.bytes };
    await restoreFolds(held, saved, signal);
    await keepResults(held.id, [saved]);
    if (held === slots.graphs.shown.peek()) setting("folds").text.value = file.name.trim();
    onAdded();
  });
}
