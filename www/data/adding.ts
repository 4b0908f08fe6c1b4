// Adding files to a dataset. That makes a new dataset, and the old one can be restored.
import { batch, signal } from "@preact/signals";
import { callReader } from "../engine/reading";
import type { Offer } from "../state/messages";
import { readingChanges } from "../state/settings";
import type { Changes } from "../wasm/lsek";
import { reopen } from "./choices";
import { choose, hold, pointAt, select, showKind, slots, unlist } from "./current";
import { type UserFile, bytesOf, mergeFiles, readAndOpen, snapshotOf } from "./files";
import { addDataset, filesOf, nameInId, restoreDataset, updateDataset } from "./library";
import { askOrReport } from "./questions";
import type { OwnDataset } from "./storage";
import { enqueue } from "./turns";

/** What the banner says of the dataset that the user's files last made. */
export interface Arrival {
  id: string;
  offers: Offer[];
  /** The files of the link that it was opened for. */
  expected?: string;
}

export const arrival = signal<Arrival | undefined>(undefined);

/** A workspace of format 1 holds guesses as if they were choices, and they would overrule what the new files say. */
async function neededChoices(files: UserFile[], choices: Changes, abort: AbortSignal): Promise<Changes> {
  if (Object.keys(choices).length === 0) return choices;
  return Object.fromEntries(await callReader("neededChoices", [await bytesOf(files), choices], abort));
}

interface AddOptions {
  /** The separate dataset that these files first opened as. It is removed once they are added. */
  insteadOf?: OwnDataset;
  answers?: Changes;
}

export function addFiles(old: OwnDataset, added: UserFile[], { insteadOf, answers }: AddOptions = {}): void {
  void enqueue(async (abort) => {
    const start = performance.now();
    const isSelected = (): boolean => slots[old.kind].selected.peek()?.id === old.id;
    const oldChoices = isSelected() ? readingChanges(old.kind) : old.choices;
    const before = isSelected() ? slots[old.kind].shown.peek()?.opened : undefined;
    const oldFiles = await filesOf(old);
    const snapshot = await snapshotOf(mergeFiles(oldFiles, added), abort);
    try {
      const asked = { ...(await neededChoices(oldFiles, oldChoices, abort)), ...answers };
      const { choices, opened } = await reopen(
        (under) => readAndOpen(snapshot.files, under, abort),
        asked,
        before,
      );
      performance.measure("read", { start });
      batch(() => {
        const keepsSelection = isSelected() && opened.kind === old.kind;
        const expected = arrival.peek()?.id === old.id ? arrival.peek()?.expected : undefined;
        const isRenamed = old.name.replace(/ \(\d+\)$/, "") !== nameInId(old.id);
        updateDataset(old, { removed: Date.now() });
        if (insteadOf) unlist(insteadOf);
        const dataset = addDataset(opened.kind, isRenamed ? old.name : opened.name, snapshot, choices);
        hold(dataset, dataset.choices, opened);
        (keepsSelection ? pointAt : select)(dataset, dataset.choices);
        showKind(dataset.kind);
        arrival.value = {
          id: dataset.id,
          expected,
          offers: [{ label: "Undo adding", run: () => undo(old, dataset) }],
        };
      });
    } catch (thrown) {
      askOrReport(thrown, (answer) =>
        addFiles(old, added, { insteadOf, answers: { ...answers, ...answer } }),
      );
    }
  });
}

function undo(old: OwnDataset, merged: OwnDataset): void {
  batch(() => {
    unlist(merged);
    restoreDataset(old);
    choose(old);
  });
}
