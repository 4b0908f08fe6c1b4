// Graphs that are not of the set: read from a SMILES or from files, and opened in the editor.
import { batch, effect, untracked } from "@preact/signals";
import { beginTask } from "../base/activity";
import { failureOf, isAbort } from "../base/failure";
import { type Held, slots } from "../data/current";
import { type UserFile, bytesOf, snapshotOf } from "../data/files";
import { ask } from "../engine/client";
import { callReader } from "../engine/reading";
import { type NewGraphs, closeEditor, edits, heldNewGraphs, newSource } from "../selection/state";
import { showError } from "../state/messages";
import type { Changes } from "../wasm/lsek";
import { UNEDITED, beginEditing } from "./state";

/** How a source that names files starts. Any other source is a SMILES. */
const FILES = "file:";

/** The files that have been asked about since the page was loaded. A link holds only their name. */
const given = new Map<string, { files: UserFile[]; answers: Changes }>();
let reads = 0;

function filesOf(source: string, { choices }: Held): { files: UserFile[]; choices: Changes } {
  const known = given.get(source);
  if (known) return { files: known.files, choices: { ...choices, ...known.answers } };
  if (source.startsWith(FILES))
    throw new Error(
      `The link's new graph came from ${source.slice(FILES.length)}. Give it under “New graph”.`,
    );
  const files = [{ name: "pasted.smi", blob: new Blob([source]) }];
  return { files, choices: choices.fragments ? { fragments: choices.fragments } : {} };
}

async function read(source: string, held: Held, outdated?: AbortSignal): Promise<NewGraphs> {
  const { signal, end } = beginTask(outdated);
  try {
    const { files, choices } = filesOf(source, held);
    const packed = await callReader(
      "readBeside",
      [await bytesOf(files), choices, held.opened.format],
      signal,
    );
    const id = ++reads;
    const numbers = await ask(held.opened, "openNewGraphs", [id, packed], { signal });
    return { data: held.opened, source, id, numbers };
  } finally {
    end();
  }
}

/** Opens the editor on a pasted SMILES. Rejects, and changes nothing, if it cannot be read. */
export async function askAbout(source: string): Promise<void> {
  const held = slots.graphs.shown.peek();
  if (!held) return;
  const graphs = await read(source, held);
  batch(() => {
    beginEditing();
    heldNewGraphs.value = graphs;
    newSource.value = source;
  });
}

/** Opens the editor on files, with any answers to the reader's questions about them. */
export async function askAboutFiles(files: UserFile[], answers: Changes): Promise<void> {
  const source = `${FILES}${files[0]?.name}`;
  const earlier = given.get(source);
  given.set(source, { files: (await snapshotOf(files)).files, answers });
  try {
    await askAbout(source);
  } catch (thrown) {
    if (earlier) given.set(source, earlier);
    else given.delete(source);
    throw thrown;
  }
}

/** Reads the new graph that the link names, unless the worker has it. */
effect(() => {
  const [source, held] = [newSource.value, slots.graphs.shown.value];
  if (source === undefined || !held) return undefined;
  if (edits.peek() === undefined) edits.value = UNEDITED;
  const present = heldNewGraphs.peek();
  if (present?.source === source && present.data === held.opened) return undefined;
  const outdated = new AbortController();
  const giveUp = (thrown: unknown): void => {
    if (outdated.signal.aborted) return;
    if (!isAbort(thrown)) showError(failureOf(thrown).message);
    closeEditor();
  };
  untracked(() => void read(source, held, outdated.signal).then((it) => (heldNewGraphs.value = it), giveUp));
  return () => outdated.abort();
});
