import type { JSX } from "preact";
import { capitalised } from "../base/words";
import { graphs } from "../data/current";
import { useAnswer } from "../engine/useAnswer";
import { Pane } from "../parts/Pane";
import { setting } from "../state/settings";
import type { ClassifyOverview } from "../wasm/lsek";
import { AblationPane } from "./AblationPane";
import "./classify.css";
import { ClassifySettings } from "./ClassifySettings";
import { DetailsPane } from "./DetailsPane";
import { PredictPane } from "./PredictPane";
import { savedModel } from "./predicting";
import { scoreVersion } from "./saved";
import { TargetChoice } from "./TargetChoice";
import { ScoresPane } from "./ScoresPane";

function Refusal({ refusal, samples }: ClassifyOverview): JSX.Element {
  const data = graphs.value;
  const lacksChoice =
    data?.classes.length === 0 && data.target === undefined && data.numericColumns.length > 0;
  return (
    <Pane
      id="scores"
      main
      title={
        lacksChoice
          ? "What should be predicted?"
          : samples.length > 0
            ? "Choose a sample"
            : "These graphs cannot be scored"
      }
    >
      {lacksChoice ? (
        <p class="lede">These graphs come with several columns. Choose the one to learn.</p>
      ) : (
        <p class="lede" role="alert">
          {refusal?.replace(/^(no|the)\b/, capitalised).replace(/[^.?]$/, "$&.")}
        </p>
      )}
      <TargetChoice />
      <div class="tools">
        {samples.map((size) => (
          <button onClick={() => (setting("sample").text.value = size)}>
            Use {Number(size).toLocaleString("en")} graphs
          </button>
        ))}
      </div>
    </Pane>
  );
}

export function ClassifyView(): JSX.Element {
  const { value: readiness, stale } = useAnswer(graphs.value, "readiness", [scoreVersion.value]);
  const isReady = readiness !== undefined && readiness.refusal === undefined;
  return (
    <>
      <ClassifySettings isRidge={readiness?.isRidge ?? false} />
      <div class="results">
        {readiness?.refusal !== undefined && !stale && <Refusal {...readiness} />}
        {isReady && (
          <>
            <ScoresPane readiness={readiness} />
            <DetailsPane hasGram={readiness.hasGram} />
          </>
        )}
        {readiness && (isReady || savedModel.value) && <PredictPane unclassed={readiness.unclassed} />}
        {isReady &&
          (["part", "shape", "depth", "beta"] as const).map((over) => (
            <AblationPane key={over} over={over} />
          ))}
      </div>
    </>
  );
}
