import type { JSX } from "preact";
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
import { ScoresPane } from "./ScoresPane";

function Refusal({ refusal, samples }: ClassifyOverview): JSX.Element {
  return (
    <Pane
      id="scores"
      main
      title={samples.length > 0 ? "Choose a sample" : "These graphs cannot be classified"}
    >
      <p class="lede" role="alert">
        {refusal?.replace(/^(no)\b/, "No").replace(/[^.?]$/, "$&.")}
      </p>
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
  const { value: readiness, stale } = useAnswer(graphs.value, "readiness", []);
  return (
    <>
      <ClassifySettings />
      <div class="panes">
        {readiness?.refusal !== undefined && !stale && <Refusal {...readiness} />}
        {readiness && readiness.refusal === undefined && (
          <>
            <ScoresPane readiness={readiness} />
            <DetailsPane />
            <AblationPane over="shape" />
            <AblationPane over="depth" />
            <AblationPane over="beta" />
            <PredictPane unclassed={readiness.unclassed} />
          </>
        )}
      </div>
    </>
  );
}
