import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { graphs } from "../data/current";
import { ask } from "../engine/client";
import { useAnswer } from "../engine/useAnswer";
import { explained } from "../parts/explained";
import { useExport } from "../parts/exports";
import { Ignored } from "../parts/Ignored";
import { KERNEL_GROUPS } from "../parts/KernelSettings";
import { Notes } from "../parts/Notes";
import { Pane } from "../parts/Pane";
import { Figure } from "../parts/plot/Figure";
import { Segments } from "../parts/Segments";
import { report } from "../state/messages";
import { changesIn, setting, workers } from "../state/settings";
import type { Method, ClassifyOverview, ScoreExport, ScoreRow } from "../wasm/lsek";
import { RunPrompt, RunButton } from "./parts";
import { type Run, isForEarlierSettings, running } from "./runs";
import { keepScores, scoreVersion } from "./saved";
import { METHODS, chosen, focused, switchMethod } from "./state";
import { TargetChoice } from "./TargetChoice";

const PROTOCOLS = [
  ["nested", "Nested", "The test folds take no part in choosing parameters"],
  ["best", "Best (optimistic)", "The parameters that score best on the test folds themselves"],
] as const;

function useTableExport(title: string, table: ScoreExport, isOffered: boolean): void {
  const data = graphs.value;
  useExport(
    data && isOffered
      ? {
          title,
          kind: "table",
          madeWith: table === "folds" ? {} : { protocol: setting("protocol").text.value },
          formats: { csv: () => ask(data, "exportScores", [table]) },
        }
      : undefined,
  );
}

/** Settings carry over from Explore, so a reader must be told which are off their defaults. */
function changedSettings(): string[] {
  const changed = Object.entries(changesIn((group) => KERNEL_GROUPS.includes(group)));
  const words = changed
    .filter(([name]) => name !== "method")
    .map(([name, text]) => `${name} = ${text.replaceAll(",", ", ")}`);
  return words.length > 0
    ? [`Off their defaults, for every method that uses them: ${words.join("; ")}.`]
    : [];
}

function Score({ of: [mean, error] }: { of: [string, string] }): JSX.Element {
  return (
    <>
      <b>{mean}</b> <small>± {error}</small>
    </>
  );
}

interface RowProps {
  row: ScoreRow;
  isRunning: boolean;
  showsPublished: boolean;
}

function Row({ row, isRunning, showsPublished }: RowProps): JSX.Element {
  const { method, title, score, capped, time, published } = row;
  const isFocused = focused.value === method;
  return (
    <tr data-method={method} data-focused={isFocused || undefined}>
      <th scope="row">
        <div>
          <input
            type="checkbox"
            aria-label={`Score ${method}`}
            checked={chosen.value.includes(method)}
            onChange={() => switchMethod(method)}
          />
          <button
            aria-pressed={isFocused}
            {...explained(method, METHODS.find((known) => known.method === method)?.meaning)}
            onClick={() => (focused.value = method)}
          >
            {method} <small>{title}</small>
          </button>
        </div>
      </th>
      <td>
        {score ? <Score of={score} /> : <small>{isRunning ? "running…" : "–"}</small>}
        {capped && <small> capped</small>}
      </td>
      <td class="time">{time}</td>
      {showsPublished && <td class="published">{published && <Score of={published} />}</td>}
    </tr>
  );
}

/** The method that is being scored. */
const scoring = signal<Method | undefined>(undefined);

async function compare({ held, changes, signal: abort }: Run): Promise<void> {
  const methods = chosen.peek();
  if (!methods.some((method) => method === focused.peek())) focused.value = methods[0] ?? focused.peek();
  // The focused method goes first, so that there is something to read meanwhile.
  for (const method of methods.toSorted(
    (a, b) => Number(b === focused.peek()) - Number(a === focused.peek()),
  )) {
    scoring.value = method;
    // One method's refusal does not stop the rest.
    await ask(held.opened, "scoreMethod", [], { changes: { ...changes, method }, signal: abort }).catch(
      report,
    );
    abort.throwIfAborted();
    await keepScores(held);
  }
}

export function ScoresPane({ readiness }: { readiness: ClassifyOverview }): JSX.Element {
  const { value, stale } = useAnswer(graphs.value, "scoreTable", [
    chosen.value,
    workers.value,
    scoreVersion.value,
  ]);
  const isRunning = running.value?.name === "scores" && !isForEarlierSettings.value;
  const protocol = setting("protocol").text;
  const rows = value?.rows ?? [];
  const hasValues = graphs.value?.target !== undefined;
  const hasScores = rows.some((row) => row.score);
  const showsPublished = rows.some((row) => row.published);
  useTableExport("Scores", "scores", hasScores);
  useTableExport("Held-out predictions", "predictions", hasScores);
  useTableExport("Folds", "folds", true);

  const isDone = !stale && rows.every((row) => row.score || !chosen.value.includes(row.method));
  const tools = (
    <>
      <Segments
        label="Protocol"
        value={protocol.value}
        options={PROTOCOLS}
        onChange={(to) => (protocol.value = to)}
      />
      <RunButton name="scores" work={compare} wait={value?.wait} disabled={isDone} />
    </>
  );
  return (
    <Pane
      id="scores"
      main
      title={`How well does each kernel ${hasValues ? "predict" : "classify"}?`}
      tools={tools}
      stale={stale}
    >
      <TargetChoice />
      <p class="lede">
        {readiness.about}{" "}
        {protocol.value === "nested" &&
          "Its parameters are chosen within the training folds alone, so these are the figures to publish."}
      </p>
      <Ignored />
      {protocol.value === "best" && (
        <p class="caption note">
          Optimistic: each method is given the parameters that score best on the test folds themselves. This
          is the nearest to what the paper describes, and new graphs will do worse.
        </p>
      )}
      {isForEarlierSettings.value && (
        <p class="caption note" role="status">
          A run goes on under the settings that it began with. Its scores will be kept under those.
        </p>
      )}
      <Notes notes={[...readiness.notes, ...changedSettings(), ...(value?.notes ?? [])]} />
      <div class="side-by-side">
        <table class="numbers methods">
          <thead>
            <tr>
              <th scope="col">Method</th>
              <th scope="col">{hasValues ? "RMSE" : "Accuracy %"}</th>
              <th scope="col">Time</th>
              {showsPublished && <th scope="col">Published</th>}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <Row
                key={row.method}
                row={row}
                isRunning={isRunning && scoring.value === row.method}
                showsPublished={showsPublished}
              />
            ))}
          </tbody>
        </table>
        <Figure
          figure={value?.figure}
          title={`${hasValues ? "RMSE" : "Accuracy"} by method`}
          madeWith={{ protocol: protocol.value }}
          unfinished={!isDone}
          view={{ selected: [METHODS.findIndex(({ method }) => method === focused.value)] }}
          onPick={(pick) => (focused.value = METHODS[pick?.items[0] ?? -1]?.method ?? focused.value)}
        >
          {value && !hasScores && !showsPublished && !isRunning && <RunPrompt />}
        </Figure>
      </div>
      <p class="caption">
        {hasScores ? "Choose a method's name to look closer." : "Tick some methods and press Run."} ± and
        whiskers are one standard error over {value?.spread}. {readiness.floor}
        {showsPublished && " Published figures are from Table II of the paper, on its own folds."}
      </p>
    </Pane>
  );
}
