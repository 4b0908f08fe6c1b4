// All that is known of the copy. Each part is a request of its own, so that none waits for the SVM.
import { useState } from "preact/hooks";
import { type Answered, useAnswer } from "../engine/useAnswer";
import { edits, graph, specimen } from "../selection/state";
import type { Edited, HighlightQuery, ClassDecision, Opened, Trail } from "../wasm/lsek";
import { brush, from, tool } from "./state";

/** Training on more graphs than this takes long enough to wait for a click. */
const TRAINED_UNASKED = 2000;

export interface Copy {
  edited: Answered<Edited>;
  trail: Trail | undefined;
  judgement: Answered<ClassDecision>;
  /** That of the graph that was copied. */
  original: ClassDecision | undefined;
  /** Starts the training, where that waits to be asked for. */
  train: (() => void) | undefined;
  /** The label that new nodes get. */
  label: number;
}

/** Undefined while the editor is closed. `usualLabel` is given to new nodes until another is chosen. */
export function useCopy(
  data: Opened | undefined,
  focus: HighlightQuery | undefined,
  usualLabel: number,
): Copy | undefined {
  const [trainsOn, setTrainsOn] = useState<Opened>();
  const isOpen = edits.value !== undefined;
  const chosen = data?.labels.indexOf(brush.value ?? "") ?? -1;
  const hand = { tool: tool.value, label: chosen < 0 ? usualLabel : chosen, from: from.value };
  const hasClasses = (data?.classes.length ?? 0) > 1;
  const waits = hasClasses && (data?.numbers.length ?? 0) > TRAINED_UNASKED && trainsOn !== data;
  const judges = isOpen && hasClasses && !waits;
  const quiet = { quiet: true };

  const edited = useAnswer(data, "showCopy", isOpen ? [specimen.value, hand, focus] : undefined, quiet);
  const trail = useAnswer(data, "trail", isOpen && !edited.failure ? [specimen.value] : undefined);
  const judgement = useAnswer(data, "judge", judges ? [specimen.value] : undefined, quiet);
  const original = useAnswer(data, "judge", judges ? [{ number: graph.value }] : undefined, quiet);
  if (!isOpen) return undefined;
  return {
    edited,
    trail: trail.failure ? undefined : trail.value,
    judgement: judgement.failure ? { ...judgement, value: undefined } : judgement,
    original: edited.value?.isDrawn ? undefined : original.value,
    train: waits ? () => setTrainsOn(data) : undefined,
    label: hand.label,
  };
}
