// The edited graph's drawing, trail and prediction. They are separate requests, so none waits for training.
import { useState } from "preact/hooks";
import { canLearn } from "../data/targets";
import type { Opened } from "../engine/client";
import { type Answered, useAnswer } from "../engine/useAnswer";
import { edits, readyGraphRef } from "../selection/state";
import type { EditorView, HighlightQuery, ClassDecision, Trail } from "../wasm/lsek";
import { UNEDITED, brush, from, tool } from "./state";

/** Training on more graphs than this takes long enough to wait for a click. */
const TRAINED_UNASKED = 2000;

export interface Copy {
  edited: Answered<EditorView>;
  trail: Trail | undefined;
  prediction: Answered<ClassDecision>;
  /** The prediction for the graph that was copied. */
  original: ClassDecision | undefined;
  /** Starts the training. Defined only while a large set waits for a click. */
  train: (() => void) | undefined;
  /** The label that new nodes get. */
  label: number;
}

/** Undefined while the editor is closed. `defaultLabel` is given to new nodes until another is chosen. */
export function useCopy(
  data: Opened | undefined,
  focus: HighlightQuery | undefined,
  defaultLabel: number,
): Copy | undefined {
  const [trainsOn, setTrainsOn] = useState<Opened>();
  const isOpen = edits.value !== undefined;
  const copy = isOpen ? readyGraphRef.value : undefined;
  const unedited = copy && { ...copy, edits: copy.newId === undefined ? undefined : UNEDITED };
  const chosen = data?.labels.indexOf(brush.value ?? "") ?? -1;
  const toolState = { tool: tool.value, label: chosen < 0 ? defaultLabel : chosen, from: from.value };
  const waits = canLearn(data) && (data?.numbers.length ?? 0) > TRAINED_UNASKED && trainsOn !== data;
  const predicts = canLearn(data) && !waits;
  const quiet = { quiet: true };

  const edited = useAnswer(data, "showCopy", copy && [copy, toolState, focus], quiet);
  const trail = useAnswer(data, "trail", copy && !edited.failure ? [copy] : undefined);
  const prediction = useAnswer(data, "predictOne", predicts && copy ? [copy] : undefined, quiet);
  const original = useAnswer(data, "predictOne", predicts && unedited ? [unedited] : undefined, quiet);
  if (!isOpen) return undefined;
  return {
    edited,
    trail: trail.failure ? undefined : trail.value,
    prediction: prediction.failure ? { ...prediction, value: undefined } : prediction,
    original: edited.value?.isDrawn ? undefined : original.value,
    train: waits ? () => setTrainsOn(data) : undefined,
    label: toolState.label,
  };
}
