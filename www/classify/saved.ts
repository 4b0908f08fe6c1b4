// Scores and predictions, kept with their dataset. The worker knows the scores, and the panes only ask it.
import { effect, signal, untracked } from "@preact/signals";
import { beginTask } from "../base/activity";
import { tryOrUndefined } from "../base/failure";
import { type Held, slots } from "../data/current";
import { importedResults, keepResults, resultsOf } from "../data/results";
import { ask } from "../engine/client";
import { isFolds, restoreFolds } from "./folds";
import { report } from "../state/messages";
import type { Changes, PredictionTable, SavedResult } from "../wasm/lsek";

const PREDICTION_KEY = "prediction 1 ";

/** Defaults for the fields that predictions saved by older releases lack. */
const WITHOUT_CONFIDENCE = { confidence: "", nearest: ["", ""], unlike: false };

/** Stored as JSON. */
export interface SavedPrediction {
  /** The training set's reading choices, and the other settings, as `textOf` gives them. */
  choices: string;
  settings: string;
  /** As `readingOf` gives it, so that choosing a value that had been guessed keeps the prediction. */
  reading?: string;
  /** Whether it is of new files, or of the dataset's own graphs that have no class. */
  isOfNewFiles: boolean;
  method: string;
  /** When it was made, in milliseconds since 1970. */
  made: number;
  table: Omit<PredictionTable, "csv">;
  csv: string;
}

export const textOf = (changes: Changes): string =>
  new URLSearchParams(Object.entries(changes).toSorted()).toString();

/** How some graphs were read, by the user's choices and the readers' guesses together. */
export const readingOf = ({ opened, choices }: Held): string =>
  textOf({ ...Object.fromEntries(opened.guesses.map(({ setting, value }) => [setting, value])), ...choices });

/** Incremented whenever the worker has new scores or folds, so that the panes ask again. */
export const scoreVersion = signal(0);

/** The predictions made from the held graphs, with the latest last. */
export const predictions = signal<{ held: Held; all: SavedPrediction[] } | undefined>(undefined);

/** Stores the scores that the worker has found since this was last called. */
export async function keepScores({ id, opened }: Held): Promise<void> {
  scoreVersion.value++;
  await keepResults(id, await ask(opened, "takeNewScores", []));
}

export async function keepPrediction(held: Held, prediction: SavedPrediction): Promise<void> {
  const before = predictions.peek();
  predictions.value = { held, all: [...(before?.held === held ? before.all : []), prediction] };
  const key = PREDICTION_KEY + JSON.stringify([prediction.choices, prediction.settings]);
  await keepResults(held.id, [{ key, bytes: new TextEncoder().encode(JSON.stringify(prediction)) }]);
}

/** Returns an empty list if the saved prediction is damaged, as one from a workspace may be. */
function parsePrediction({ bytes }: SavedResult): SavedPrediction[] {
  const parse = (): SavedPrediction[] => {
    const saved = JSON.parse(new TextDecoder().decode(bytes)) as SavedPrediction;
    saved.table.rows = saved.table.rows.map((row) => ({ ...WITHOUT_CONFIDENCE, ...row }));
    const { rows, summary, notes, reading } = saved.table;
    return [rows, summary, notes, reading, ...rows.map((row) => row.nearest)].every(Array.isArray)
      ? [saved]
      : [];
  };
  return tryOrUndefined(parse) ?? [];
}

async function restore(held: Held, outdated: AbortSignal): Promise<void> {
  const results = await resultsOf(held.id);
  outdated.throwIfAborted();
  const isPrediction = ({ key }: SavedResult): boolean => key.startsWith(PREDICTION_KEY);
  const saved = results.filter(isPrediction).flatMap(parsePrediction);
  const all = saved
    .filter(({ choices, reading }) => choices === textOf(held.choices) || reading === readingOf(held))
    .toSorted((a, b) => a.made - b.made);
  predictions.value = { held, all };
  const scores = results.filter((result) => !isPrediction(result) && !isFolds(result));
  for (const folds of results.filter(isFolds)) await restoreFolds(held, folds, outdated).catch(report);
  if (scores.length > 0) await ask(held.opened, "restoreScores", [scores], { signal: outdated });
  if (results.length > saved.length) scoreVersion.value++;
}

effect(() => {
  const held = slots.graphs.held.value;
  void importedResults.value;
  if (!held) return undefined;
  const outdated = new AbortController();
  untracked(() => void restore(held, outdated.signal).catch(report).finally(beginTask().end));
  return () => outdated.abort();
});
