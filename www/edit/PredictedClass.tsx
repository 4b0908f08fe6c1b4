// The copy's predicted class, and how near it lies to the boundary.
import type { JSX } from "preact";
import { Swatch } from "../parts/marks";
import type { ClassDecision } from "../wasm/lsek";
import { askWhy } from "../why/subject";
import { isChanged } from "./state";
import type { Copy } from "./useCopy";

function Gauge({ now, before }: { now: ClassDecision; before: ClassDecision | undefined }): JSX.Element {
  return (
    <div class="gauge" aria-hidden="true">
      <span>
        <Swatch group={now.classes[0][0]} />
        {now.classes[0][1]}
      </span>
      <div>
        {before && <i class="before" style={{ "--decision": before.decision }} />}
        <i class="now" style={{ "--decision": now.decision }} />
      </div>
      <span>
        <Swatch group={now.classes[1][0]} />
        {now.classes[1][1]}
      </span>
    </div>
  );
}

export function PredictedClass({ copy: { prediction, original, train } }: { copy: Copy }): JSX.Element {
  const now = prediction.value;
  if (!now)
    return (
      <div class="predicted-class" role="status">
        {train ? (
          <button onClick={train}>Train an SVM and predict its class</button>
        ) : (
          <p class="hint">{prediction.failure ?? "Training an SVM to predict its class…"}</p>
        )}
      </div>
    );
  // A decision between two other classes is on another scale.
  const before = String(original?.classes) === String(now.classes) ? original : undefined;
  const was = isChanged.value ? before?.figure : undefined;
  return (
    <div class="predicted-class" data-stale={prediction.stale || undefined}>
      <div>
        <p role="status" title={now.training}>
          Predicted <strong>{now.class[1]}</strong>{" "}
          <span class="hint">
            {was === undefined ? `decision ${now.figure}` : `${now.figure},\u00a0was\u00a0${was}`}
          </span>
        </p>
        <button class="link" aria-label="Why this prediction?" onClick={() => askWhy("prediction")}>
          Why?
        </button>
      </div>
      <Gauge now={now} before={before} />
    </div>
  );
}
