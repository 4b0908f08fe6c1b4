import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { graphs, slots } from "../data/current";
import { dropTargets } from "../data/drop";
import { FileButton } from "../data/FileButton";
import { UnreadableRows, asSentence, warningsAmong } from "../data/notes";
import { useExport } from "../parts/exports";
import { ClassChip } from "../parts/marks";
import { Notes } from "../parts/Notes";
import { Pane } from "../parts/Pane";
import { Pairs } from "./parts";
import {
  canOpen,
  card,
  chooseModel,
  failedOn,
  openCard,
  predict,
  predictFiles,
  saveModel,
  savedModel,
  smilesFile,
  sources,
} from "./predicting";
import { PredictionCard, UNLIKE } from "./PredictionCard";
import { classifyChanges } from "./runs";
import { type SavedPrediction, predictions, textOf } from "./saved";
import { focused } from "./state";

const DROP_TARGET = {
  pane: "predict",
  words: "Drop new graphs to predict them, or a saved model",
  take: predictFiles,
};

/** The typed SMILES, kept here so that they survive a change of view. */
const typed = signal("");

function PredictionTable({ of, isCurrent }: { of: SavedPrediction; isCurrent: boolean }): JSX.Element {
  const { rows, summary } = of.table;
  const target = summary.find(({ item }) => item === "target")?.value ?? "value";
  const hasClasses = rows.some((row) => row.predicted);
  const chosen = card.value?.of === of ? card.value.number : undefined;
  return (
    <div class="scrolls" role="region" aria-label="Predictions" tabIndex={0}>
      <table class="numbers predictions">
        <thead>
          <tr>
            <th scope="col">Graph</th>
            {hasClasses && <th scope="col">Predicted class</th>}
            <th scope="col">{hasClasses ? "Decision" : `Predicted ${target}`}</th>
            <th scope="col">{hasClasses ? "Probability" : "90% interval"}</th>
            <th scope="col">Similarity to the nearest training graph</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr data-focused={row.number === chosen || undefined}>
              <th scope="row" title={row.title}>
                {isCurrent && canOpen(of, row) ? (
                  <button class="link" aria-pressed={row.number === chosen} onClick={() => openCard(of, row)}>
                    {row.title}
                  </button>
                ) : (
                  row.title
                )}
              </th>
              {row.predicted && (
                <td>
                  <ClassChip about={row.predicted} />
                </td>
              )}
              <td>{row.decision}</td>
              <td>{row.confidence}</td>
              <td class="nearest-cell" title={row.nearest[0]}>
                {row.unlike && <mark>{UNLIKE}</mark>} {row.nearest[1]} <small>to {row.nearest[0]}</small>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function SmilesForm(): JSX.Element {
  return (
    <form
      class="smiles-form"
      onSubmit={(event) => {
        event.preventDefault();
        predict({ files: [smilesFile(typed.value)], answers: {} });
      }}
    >
      <textarea
        aria-label="SMILES to predict"
        rows={2}
        spellcheck={false}
        placeholder={"Type or paste SMILES, one a line\nCC(=O)Oc1ccccc1C(=O)O aspirin"}
        value={typed.value}
        onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
      />
      <button class="primary" disabled={typed.value.trim() === ""}>
        Predict
      </button>
    </form>
  );
}

function Lede(): JSX.Element {
  const model = savedModel.value;
  if (model)
    return (
      <p class="lede">
        The saved model “{model.name}” is in use. Drop new graphs here, or choose them.{" "}
        <button class="link" onClick={() => (savedModel.value = undefined)}>
          Stop using it
        </button>
      </p>
    );
  return (
    <p class="lede">
      Train {focused.value} on “{slots.graphs.selected.value?.name}”, and predict other graphs. Drop them
      here, or choose them. Node labels are matched by name.
    </p>
  );
}

export function PredictPane({ unclassed }: { unclassed: string | undefined }): JSX.Element {
  const model = savedModel.value;
  const all =
    !model && predictions.value?.held === slots.graphs.shown.value ? (predictions.value?.all ?? []) : [];
  const current = model?.latest ?? all.findLast(({ settings }) => settings === textOf(classifyChanges.value));
  const shown = current ?? all.at(-1);
  const stale = shown !== current;
  const canRepeat = shown && (!shown.isOfNewFiles || sources.has(shown));
  const reading = shown?.isOfNewFiles ? shown.table.reading : [];
  const opened = current && card.value?.of === current ? card.value : undefined;
  const lacking = graphs.value?.target === undefined ? "class" : "value";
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
      {unclassed && !model && (
        <button onClick={() => predict()}>
          Predict the {unclassed} with no {lacking}
        </button>
      )}
      <FileButton words="Choose new graphs…" onFiles={(files) => void predictFiles(files)} />
      {!model && <button onClick={saveModel}>Save the model</button>}
      <FileButton words="Use a saved model…" onFiles={chooseModel} />
    </>
  );
  return (
    <Pane id="predict" title="Predict new graphs" tools={tools} stale={stale}>
      <Lede />
      {(model !== undefined ||
        graphs.value?.labels.includes("C") ||
        graphs.value?.labels.includes("CH3")) && <SmilesForm />}
      {stale && (
        <p class="caption note">
          These were predicted under other settings.{" "}
          {canRepeat ? (
            <button class="link" onClick={() => predict(sources.get(shown))}>
              Predict again
            </button>
          ) : (
            "Give the graphs again to use the present ones."
          )}
        </p>
      )}
      {shown && failedOn.value && failedOn.value === slots.graphs.shown.value && (
        <p class="caption note">The last graphs were not predicted. These are the earlier ones.</p>
      )}
      <Notes notes={warningsAmong(reading).map(asSentence)} />
      {shown && <PredictionTable of={shown} isCurrent={!stale} />}
      <Notes notes={shown?.table.notes} />
      {opened && (
        <PredictionCard
          key={`${opened.of.made} ${opened.number}`}
          card={opened.value}
          title={opened.of.table.rows.find(({ number }) => number === opened.number)?.title ?? ""}
          isLinked={!model}
        />
      )}
      {shown && <Pairs kind="summary" pairs={shown.table.summary} />}
      <UnreadableRows notes={reading} />
    </Pane>
  );
}
