import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { slots } from "../data/current";
import { dropTargets } from "../data/drop";
import { FileButton } from "../data/FileButton";
import { type UserFile, bytesOf, snapshotOf } from "../data/files";
import { UnreadableRows, asSentence, warningsAmong } from "../data/notes";
import { askOrReport } from "../data/questions";
import { ask } from "../engine/client";
import { callReader } from "../engine/reading";
import { useExport } from "../parts/exports";
import { ClassChip } from "../parts/marks";
import { Notes } from "../parts/Notes";
import { Pane } from "../parts/Pane";
import { showGraph } from "../selection/state";
import type { Changes } from "../wasm/lsek";
import { Pairs } from "./parts";
import { classifyChanges, startRun } from "./runs";
import { type SavedPrediction, keepPrediction, predictions, readingOf, textOf } from "./saved";
import { focused } from "./state";

interface NewGraphs {
  files: UserFile[];
  /** The user's answers to the reader's questions about them. */
  answers: Changes;
}

/** The files of the predictions made since the page was loaded, so that they can be made again. */
const sources = new WeakMap<SavedPrediction, NewGraphs>();

/** Classifies new graphs, or with none, those of the dataset that have no class. */
function predict(given?: NewGraphs): void {
  const method = focused.peek();
  startRun("predict", async ({ held, changes, signal }) => {
    const source = given && { ...given, files: (await snapshotOf(given.files, signal)).files };
    let result;
    try {
      const packed =
        source &&
        (await callReader(
          "readBeside",
          [await bytesOf(source.files), { ...held.choices, ...source.answers }, held.opened.format],
          signal,
        ));
      result = await ask(held.opened, "predict", [packed], { changes, signal });
    } catch (thrown) {
      return askOrReport(thrown, (answer) =>
        predict(source && { ...source, answers: { ...source.answers, ...answer } }),
      );
    }
    const { csv, ...table } = result;
    const prediction = {
      choices: textOf(held.choices),
      reading: readingOf(held),
      settings: textOf(changes),
      isOfNewFiles: !!source,
      method,
      made: Date.now(),
      table,
      csv,
    };
    if (source) sources.set(prediction, source);
    await keepPrediction(held, prediction);
  });
}

const predictFiles = (files: UserFile[]): void => predict({ files, answers: {} });

const DROP_TARGET = {
  pane: "predict",
  words: "Drop new graphs to predict their classes",
  take: predictFiles,
};

function PredictionTable({ table, isOfNewFiles }: SavedPrediction): JSX.Element {
  return (
    <div class="scrolls" role="region" aria-label="Predictions" tabIndex={0}>
      <table class="numbers predictions">
        <thead>
          <tr>
            <th scope="col">Graph</th>
            <th scope="col">Predicted class</th>
            <th scope="col">Decision</th>
          </tr>
        </thead>
        <tbody>
          {table.rows.map(({ number, title, predicted: tag, decision }) => (
            <tr>
              <th scope="row" title={title}>
                {isOfNewFiles ? (
                  title
                ) : (
                  <button class="link" title={title} onClick={() => showGraph(number)}>
                    {title}
                  </button>
                )}
              </th>
              <td>
                <ClassChip about={tag} />
              </td>
              <td>{decision}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function PredictPane({ unclassed }: { unclassed: string | undefined }): JSX.Element {
  const all = predictions.value?.held === slots.graphs.shown.value ? (predictions.value?.all ?? []) : [];
  const current = all.findLast(({ settings }) => settings === textOf(classifyChanges.value));
  const shown = current ?? all.at(-1);
  const stale = shown !== current;
  const canRepeat = shown && (!shown.isOfNewFiles || sources.has(shown));
  const reading = shown?.isOfNewFiles ? shown.table.reading : [];
  useExport(
    current && {
      title: "Predictions",
      kind: "table",
      madeWith: { method: current.method },
      formats: { csv: () => current.csv },
    },
  );
  useLayoutEffect(() => {
    dropTargets.add(DROP_TARGET);
    return () => void dropTargets.delete(DROP_TARGET);
  }, []);

  const tools = (
    <>
      {unclassed && <button onClick={() => predict()}>Predict the {unclassed} with no class</button>}
      <FileButton words="Choose new graphs…" onFiles={predictFiles} />
    </>
  );
  return (
    <Pane id="predict" title="Predict new graphs" tools={tools} stale={stale}>
      <p class="lede">
        Train {focused.value} on every graph of “{slots.graphs.selected.value?.name}” that has a class, and
        classify others. Drop them here, or choose them. Node labels are matched by name, so a model of
        molecules applies to a file of SMILES.
      </p>
      {stale && (
        <p class="caption note">
          These were predicted under other settings.{" "}
          {canRepeat ? (
            <button class="link" onClick={() => predict(sources.get(shown))}>
              Predict again
            </button>
          ) : (
            "Choose the files again to use the present ones."
          )}
        </p>
      )}
      <Notes notes={warningsAmong(reading).map(asSentence)} />
      {shown && (
        <div class="side-by-side">
          <PredictionTable {...shown} />
          <Pairs kind="summary" pairs={shown.table.summary} />
        </div>
      )}
      <Notes notes={shown?.table.notes} />
      <UnreadableRows notes={reading} />
    </Pane>
  );
}
