// Making predictions, with a model that is trained on the dataset or one that was saved.
import { batch, signal } from "@preact/signals";
import { type Held, slots } from "../data/current";
import { type UserFile, bytesOf, snapshotOf } from "../data/files";
import { fileOpeners } from "../data/opening";
import { askOrReport } from "../data/questions";
import { enqueue } from "../data/turns";
import { ask } from "../engine/client";
import { callReader } from "../engine/reading";
import { download } from "../parts/exports";
import { reveal } from "../selection/reveal";
import { view } from "../state/link";
import type { Changes, PredictedRow, PredictionCard } from "../wasm/lsek";
import type { PackedModel } from "../wasm/reader";
import { type Run, startRun } from "./runs";
import { type SavedPrediction, keepPrediction, readingOf, textOf } from "./saved";
import { focused } from "./state";

const MODEL_EXTENSION = "lsekmodel";

export interface NewGraphs {
  files: UserFile[];
  /** The user's answers to the reader's questions about them. */
  answers: Changes;
}

interface LoadedModel extends PackedModel {
  name: string;
  /** Its latest predictions. They are not kept with the dataset, which took no part in them. */
  latest?: SavedPrediction;
}

/** A model from a file, which Predict uses instead of training one. */
export const savedModel = signal<LoadedModel | undefined>(undefined);

/** The files of the predictions made since the page was loaded, so that they can be made again. */
export const sources = new WeakMap<SavedPrediction, NewGraphs>();

/** The prediction whose details are open. */
export const card = signal<{ of: SavedPrediction; number: number; value: PredictionCard } | undefined>(
  undefined,
);

/** The dataset whose last prediction failed, so that its table is of earlier graphs. */
export const failedOn = signal<Held | undefined>(undefined);

export const smilesFile = (text: string): UserFile => ({
  name: "Typed molecules.smi",
  blob: new Blob([text]),
});

async function packed({ files, answers }: NewGraphs, held: Held, abort: AbortSignal): Promise<Uint8Array> {
  const model = savedModel.peek();
  const choices = { ...(!model && held.choices), ...answers };
  return callReader(
    "readBeside",
    [await bytesOf(files), choices, model?.format ?? held.opened.format],
    abort,
  );
}

/** Returns a copy, since posting bytes to a worker detaches them. */
const modelBytes = (): Uint8Array | undefined => savedModel.peek()?.bytes.slice();

/** Whether a row's graph can be read again. After a reload, only a molecule can. */
export const canOpen = (of: SavedPrediction, row: PredictedRow): boolean =>
  !of.isOfNewFiles || sources.has(of) || !!row.smiles;

async function fetchCard(
  of: SavedPrediction,
  row: PredictedRow,
  { held, changes, signal: abort }: Run,
): Promise<void> {
  const source = of.isOfNewFiles
    ? (sources.get(of) ?? { files: [smilesFile(`smiles\n${row.smiles}`)], answers: {} })
    : undefined;
  const graphs = source && (await packed(source, held, abort));
  const value = await ask(held.opened, "predictionCard", [graphs, modelBytes(), row.number], {
    changes,
    signal: abort,
  });
  card.value = { of, number: row.number, value };
}

export const openCard = (of: SavedPrediction, row: PredictedRow): void =>
  startRun("predict", (run) => fetchCard(of, row, run));

/** Predicts new graphs, or with none, those of the dataset that have no class or value. */
export function predict(given?: NewGraphs): void {
  const [method, model] = [focused.peek(), savedModel.peek()];
  startRun("predict", async (run) => {
    const { held, changes, signal: abort } = run;
    let source = given;
    let result;
    try {
      source &&= { ...source, files: (await snapshotOf(source.files, abort)).files };
      const graphs = source && (await packed(source, held, abort));
      result = await ask(held.opened, "predict", [graphs, modelBytes()], { changes, signal: abort });
    } catch (thrown) {
      failedOn.value = held;
      return askOrReport(thrown, (answer) =>
        predict(source && { ...source, answers: { ...source.answers, ...answer } }),
      );
    }
    failedOn.value = undefined;
    const { csv, ...table } = result;
    const prediction = {
      choices: textOf(held.choices),
      reading: readingOf(held),
      settings: textOf(changes),
      isOfNewFiles: !!source,
      method: model?.name ?? method,
      made: Date.now(),
      table,
      csv,
    };
    if (source) sources.set(prediction, source);
    if (model !== savedModel.peek()) return;
    if (model) savedModel.value = { ...model, latest: prediction };
    else await keepPrediction(held, prediction);
    if (table.rows[0]) await fetchCard(prediction, table.rows[0], run);
  });
}

const isModel = ({ name }: UserFile): boolean => name.toLowerCase().endsWith(`.${MODEL_EXTENSION}`);

async function loadModel(given: UserFile, abort: AbortSignal): Promise<boolean> {
  const [file] = await bytesOf([given]);
  if (!file) return false;
  const model = await callReader("readModel", [file.name, file.bytes], abort);
  batch(() => {
    savedModel.value = { ...model, name: file.name };
    view.value = "classify";
  });
  reveal("predict", "textarea");
  return true;
}

fileOpeners.push({ takes: isModel, open: loadModel });

export const chooseModel = ([file]: UserFile[]): void =>
  void (file && enqueue((abort) => loadModel(file, abort)));

/** Takes new graphs, a saved model, or both. */
export async function predictFiles(files: UserFile[]): Promise<void> {
  const [model, others] = [files.find(isModel), files.filter((file) => !isModel(file))];
  if (model && !(await enqueue((abort) => loadModel(model, abort)))) return;
  if (others.length > 0) predict({ files: others, answers: {} });
}

export function saveModel(): void {
  const title = `${slots.graphs.selected.peek()?.name} ${focused.peek()}`;
  startRun("predict", async ({ held, changes, signal: abort }) => {
    const model = await ask(held.opened, "packModel", [], { changes, signal: abort });
    await download(title, MODEL_EXTENSION, () => callReader("writeModel", [model], abort));
  });
}
