import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FileButton } from "../data/FileButton";
import { type UserFile, bytesOf } from "../data/source";
import { graphs } from "../data/sources";
import { type Opened, ask } from "../engine/client";
import { callReader } from "../engine/reading";
import { useExport } from "../parts/exports";
import { ClassChip } from "../parts/marks";
import { Notes } from "../parts/Notes";
import { Pane } from "../parts/Pane";
import { showGraph } from "../selection/state";
import { changes, readingChanges } from "../state/settings";
import type { Predicted } from "../wasm/lsek";
import { Pairs } from "./parts";
import { runs, useRun } from "./runs";
import { focused } from "./state";

interface Made {
  predicted: Predicted;
  /** What it was made from: the training data, the settings, and any new files. */
  data: Opened | undefined;
  settings: string;
  files: UserFile[] | undefined;
}

function PredictionTable({ predicted, files }: Made): JSX.Element {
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
          {predicted.rows.map(({ number, title, predicted: tag, decision }) => (
            <tr>
              <th scope="row" title={title}>
                {files ? (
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
  const run = useRun();
  const [latest, setLatest] = useState<Made>();
  const [data, settings] = [graphs.value, JSON.stringify(changes.value)];
  const made = latest?.data === data ? latest : undefined;
  const stale = made !== undefined && made.settings !== settings;
  useExport(
    made && !stale
      ? { title: "Predictions", kind: "table", formats: { csv: () => made.predicted.csv } }
      : undefined,
  );

  const predict = (files: UserFile[] | undefined): void =>
    run.start(async ({ signal }) => {
      if (!data) return;
      const under = changes.peek();
      const reading = readingChanges("graphs");
      const packed = files && (await callReader("readBeside", [await bytesOf(files), reading, data.format], signal));
      const predicted = await ask(data, "predict", [packed], { changes: under, signal });
      setLatest({ predicted, data, settings: JSON.stringify(under), files });
      runs.value++;
    });
  const tools = (
    <>
      {unclassed && <button onClick={() => predict(undefined)}>Predict the {unclassed} with no class</button>}
      <FileButton words="Choose new graphs…" onFiles={predict} />
    </>
  );
  return (
    <Pane id="predict" title="Predict new graphs" tools={tools} stale={stale}>
      <p class="lede">
        Train {focused.value} on every graph of {data?.name} that has a class, and classify others. Node
        labels are matched by name, so a model of molecules applies to a file of SMILES.
      </p>
      {stale && (
        <p class="caption note">
          The settings have changed since.{" "}
          <button class="link" onClick={() => predict(made.files)}>
            Predict again
          </button>
        </p>
      )}
      {made && (
        <div class="side-by-side">
          <PredictionTable {...made} />
          <Pairs kind="summary" pairs={made.predicted.summary} />
        </div>
      )}
      <Notes notes={made?.predicted.notes} />
    </Pane>
  );
}
