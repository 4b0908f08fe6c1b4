// The copy's predicted value or class, and how near it lies to the boundary.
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
          <button onClick={train}>Train a model and predict</button>
        ) : (
          <p class="hint">{prediction.failure ?? "Training a model to predict it…"}</p>
        )}
      </div>
    );
  const { predicted, confidence, unlike } = now.row;
  // A decision between two other classes is on another scale.
  const before = String(original?.classes) === String(now.classes) ? original : undefined;
  const was = isChanged.value ? before?.figure : undefined;
  return (
    <div class="predicted-class" data-stale={prediction.stale || undefined}>
      <div>
        <p role="status" title={now.training}>
          Predicted <strong>{predicted?.className ?? now.figure}</strong>{" "}
          <span class="hint">
            {predicted
              ? `${was === undefined ? `decision ${now.figure}` : `${now.figure},\u00a0was\u00a0${was}`} · probability\u00a0${confidence}`
              : `${was === undefined ? "" : `was\u00a0${was} · `}90% interval ${confidence}`}
            {unlike && <b> · unlike the training set</b>}
          </span>
        </p>
        <button class="link" aria-label="Why this prediction?" onClick={() => askWhy("prediction")}>
          Why?
        </button>
      </div>
      {predicted && <Gauge now={now} before={before} />}
    </div>
  );
}
