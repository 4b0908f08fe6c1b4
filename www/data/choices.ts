// The user's choices of how a dataset is read. They are stored with it, and only once they have worked.
import { batch } from "@preact/signals";
import { type Opened, closeHandle } from "../engine/client";
import { choicesAmong, readingChanges } from "../state/settings";
import type { Changes } from "../wasm/lsek";
import { hold, pointAt, slots } from "./current";
import { type Dataset, openDataset, updateDataset } from "./library";
import { askOrReport } from "./questions";
import { enqueue } from "./turns";

export const CLASS_NAMES = "class-names";

/** The choices that no longer hold once another is made. */
const REPLACED_BY: Record<string, string[]> = {
  class: ["target", "class-threshold"],
  target: ["class", "class-threshold"],
  label: ["label-bins", "label-cuts"],
  "label-bins": ["label-cuts"],
};

function withChange(choices: Changes, changed: Changes): Changes {
  const replaced = Object.keys(changed).flatMap((name) => REPLACED_BY[name] ?? []);
  return {
    ...Object.fromEntries(Object.entries(choices).filter(([name]) => !replaced.includes(name))),
    ...changed,
  };
}

const classColumn = ({ guesses }: Opened): string =>
  JSON.stringify(
    ["class", "target", "class-threshold", "tu-set"].map(
      (name) => guesses.find(({ setting }) => setting === name)?.value,
    ),
  );

/** Opens data anew. Class names are kept only if the classes come from the same column as `before`. */
export async function reopen(
  open: (choices: Changes) => Promise<Opened>,
  choices: Changes,
  before: Opened | undefined,
): Promise<{ choices: Changes; opened: Opened }> {
  const { [CLASS_NAMES]: names, ...unnamed } = choices;
  if (names !== undefined && before) {
    const opened = await open(unnamed);
    if (classColumn(opened) !== classColumn(before)) return { choices: unnamed, opened };
    closeHandle(opened);
  }
  return { choices, opened: await open(choices) };
}

/** Reads a dataset again with some choices changed. If that fails, it stays as it was. */
export function changeChoices(dataset: Dataset, change: Changes | ((choices: Changes) => Changes)): void {
  const { selected, shown } = slots[dataset.kind];
  const isSelected = (): boolean => selected.peek()?.id === dataset.id;
  void enqueue(async (signal) => {
    const start = performance.now();
    const present = isSelected() ? readingChanges(dataset.kind) : dataset.choices;
    const changed = typeof change === "function" ? change(present) : change;
    const before = isSelected() && !(CLASS_NAMES in changed) ? shown.peek()?.opened : undefined;
    try {
      const asked = choicesAmong(dataset.kind, withChange(present, changed));
      const { choices, opened } = await reopen((under) => openDataset(dataset, under, signal), asked, before);
      performance.measure("read", { start });
      batch(() => {
        updateDataset(dataset, { choices });
        if (!isSelected()) return closeHandle(opened);
        hold(dataset, choices, opened);
        pointAt(dataset, choices);
      });
    } catch (thrown) {
      askOrReport(thrown, (answer) => changeChoices(dataset, { ...changed, ...answer }));
    }
  });
}

/** Calls `changeChoices` on the selected dataset of graphs. */
export function changeReading(change: Changes | ((choices: Changes) => Changes)): void {
  const dataset = slots.graphs.selected.peek();
  if (dataset) changeChoices(dataset, change);
}
