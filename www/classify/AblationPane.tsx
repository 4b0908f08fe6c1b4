import type { JSX } from "preact";
import { graphs } from "../data/current";
import { ask } from "../engine/client";
import { useAnswer } from "../engine/useAnswer";
import { Notes } from "../parts/Notes";
import { Pane } from "../parts/Pane";
import { Figure } from "../parts/plot/Figure";
import { workers } from "../state/settings";
import type { Over } from "../wasm/lsek";
import { RunPrompt, RunButton } from "./parts";
import { type Run, running } from "./runs";
import { keepScores, scoreVersion } from "./saved";
import { madeWith } from "./state";

const WORDS: Record<Over, { question: string; title: string; caption: string }> = {
  part: {
    question: "Which parts matter?",
    title: "by part",
    caption: "with only one of its parts, and with all but that one.",
  },
  shape: {
    question: "Which shapes matter?",
    title: "by shape",
    caption:
      "with only one shape, and with all but that one, as in Figure 5 of the paper. A shape that never occurs scores the floor by itself.",
  },
  depth: {
    question: "Does the well's depth matter?",
    title: "by well depth",
    caption: "as the well deepens. In a shallow well, common shapes pass the entropy's turning point.",
  },
  beta: {
    question: "Does the inverse temperature β matter?",
    title: "by inverse temperature",
    caption: "as β varies. In a deep well β hardly moves the entropy, so try depth 1 too.",
  },
};

export function AblationPane({ over }: { over: Over }): JSX.Element {
  const { value, stale } = useAnswer(graphs.value, "ablation", [over, workers.value, scoreVersion.value]);
  const { question, caption } = WORDS[over];
  const hasValues = graphs.value?.target !== undefined;
  const title = `${hasValues ? "RMSE" : "Accuracy"} ${WORDS[over].title}`;
  const work = async ({ held, changes, signal }: Run): Promise<void> => {
    while (await ask(held.opened, "advanceAblation", [over], { changes, signal })) await keepScores(held);
  };
  const tools = (
    <RunButton name={over} work={work} of={title} wait={value?.wait} disabled={!stale && !!value?.complete} />
  );
  return (
    <Pane id={`by-${over}`} title={question} tools={tools} stale={stale}>
      <Figure
        figure={value?.figure}
        title={title}
        madeWith={madeWith(value?.method ?? "")}
        unfinished={stale || !value?.complete}
      >
        {value?.empty && running.value?.name !== over && <RunPrompt />}
      </Figure>
      <p class="caption">
        The {hasValues ? "error" : "accuracy"} of {value?.method ?? "lsek"} {caption}
      </p>
      <Notes notes={value?.notes} />
    </Pane>
  );
}
