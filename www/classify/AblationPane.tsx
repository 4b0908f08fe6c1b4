import type { JSX } from "preact";
import type { Task } from "../base/activity";
import { graphs } from "../data/sources";
import { ask } from "../engine/client";
import { useAnswer } from "../engine/useAnswer";
import { Notes } from "../parts/Notes";
import { Pane } from "../parts/Pane";
import { Figure } from "../parts/plot/Figure";
import { workers } from "../state/settings";
import type { Over } from "../wasm/lsek";
import { RunPrompt, RunButton } from "./parts";
import { runs, useRun } from "./runs";

const WORDS: Record<Over, { question: string; title: string; caption: string }> = {
  shape: {
    question: "Which shapes matter?",
    title: "Accuracy by shape",
    caption:
      "with only one shape, and with all but that one, as in Figure 5 of the paper. A shape that never occurs scores the floor by itself.",
  },
  depth: {
    question: "Does the well's depth matter?",
    title: "Accuracy by well depth",
    caption: "as the well deepens. In a shallow well, common shapes pass the entropy's turning point.",
  },
  beta: {
    question: "Does temperature matter?",
    title: "Accuracy by beta",
    caption: "as β varies. In a deep well β hardly moves the entropy, so try depth 1 too.",
  },
};

export function AblationPane({ over }: { over: Over }): JSX.Element {
  const data = graphs.value;
  const { value, stale } = useAnswer(data, "ablation", [over, workers.value, runs.value]);
  const run = useRun();
  const { question, title, caption } = WORDS[over];
  const work = async ({ signal }: Task): Promise<void> => {
    if (data) while (await ask(data, "advanceAblation", [over], { signal })) runs.value++;
  };
  const tools = (
    <RunButton run={run} work={work} of={title} wait={value?.wait} disabled={!stale && !!value?.complete} />
  );
  return (
    <Pane id={`by-${over}`} title={question} tools={tools} stale={stale}>
      <Figure figure={value?.figure} title={title}>
        {value?.empty && !run.isRunning && <RunPrompt />}
      </Figure>
      <p class="caption">
        The accuracy of {value?.method ?? "lsek"} {caption}
      </p>
      <Notes notes={value?.notes} />
    </Pane>
  );
}
