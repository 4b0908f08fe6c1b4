// Saves the data, settings and selections as one file, and opens such a file.
import { batch } from "@preact/signals";
import { beginTask } from "../base/activity";
import { callReader } from "../engine/reading";
import { linkText, takeLink } from "../state/link";
import { messages, report } from "../state/messages";
import { type UserFile, bytesOf } from "./source";
import { held, prefer, sources, sourceInUse } from "./sources";
import { addUpload } from "./uploads";

export const EXTENSION = "lsek";

/** These are guessed for each file apart, so one value for all could change what is read. */
const UNPINNED = new Set(["first-row", "smiles-column"]);

export const isWorkspace = ({ name }: UserFile): boolean => name.toLowerCase().endsWith(`.${EXTENSION}`);

/** The readers' guesses are saved as settings, so that a later release reads the files as this one did. */
export async function saveWorkspace(): Promise<Uint8Array> {
  const state = new URLSearchParams(linkText());
  for (const { source, opened } of Object.values(held).flatMap((slot) => slot.peek() ?? [])) {
    const isPinned = source.files && source === sourceInUse(source.kind);
    const guesses = isPinned ? opened.guesses.filter(({ setting }) => !UNPINNED.has(setting)) : [];
    guesses.forEach(({ setting, value }) => state.set(setting, value));
  }
  const inUse = (["graphs", "prices"] as const).flatMap((kind) => sourceInUse(kind) ?? []);
  const data = await Promise.all(
    inUse.map(async ({ kind, id, files = [] }) => ({ kind, id, files: await bytesOf(files) })),
  );
  const task = beginTask();
  return callReader("writeWorkspace", [{ state: [...state], data }], task.signal).finally(task.end);
}

export async function openWorkspace(file: UserFile): Promise<void> {
  messages.value = [];
  const task = beginTask();
  try {
    const [{ name, bytes }] = (await bytesOf([file])) as [{ name: string; bytes: Uint8Array }];
    const { state, data } = await callReader("readWorkspace", [name, bytes], task.signal);
    batch(() => {
      for (const { id, kind, files: saved } of data) {
        const files = saved.map((one) => ({ name: one.name, blob: new Blob([one.bytes as BlobPart]) }));
        const source =
          files.length > 0 ? addUpload({ id, kind, files }) : sources.peek().find((known) => known.id === id);
        if (source) prefer(source);
      }
      takeLink(new URLSearchParams(state).toString());
    });
  } catch (thrown) {
    report(thrown);
  } finally {
    task.end();
  }
}
