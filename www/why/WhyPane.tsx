// The entries that account for a pair's distance, a prediction, a class, an axis or a group.
import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { graphs } from "../data/current";
import { canLearn } from "../data/targets";
import { type Opened, ask } from "../engine/client";
import type { Answered } from "../engine/useAnswer";
import { useExport } from "../parts/exports";
import { IconButton } from "../parts/Icon";
import { Pane } from "../parts/Pane";
import { Segments } from "../parts/Segments";
import { reveal } from "../selection/reveal";
import { chooseCell, colour, edits, root, shape, showGraph, why } from "../selection/state";
import type { Explanation, HighlightQuery, RankedEntry } from "../wasm/lsek";
import { Reasons } from "./Reasons";
import { type Topic, askWhy, askedClass, chosenReason, question, turnTo, withoutSize } from "./subject";
import "./why.css";

const TOPICS = [
  ["pair", "Pair", "Why two graphs lie apart"],
  ["prediction", "Prediction", "Why the model predicts what it does for this graph"],
  ["class", "Class", "What sets a class apart from the rest"],
  ["axis", "Axis", "What changes along a principal axis"],
  ["group", "Lasso", "What sets a group of your choosing apart from the rest"],
] as const;
const VALUE_TOPIC = ["class", "Value", "What goes with a high or a low value"] as const;
const AXES = [1, 2, 3].map((axis) => [`pc${axis}`, `PC${axis}`] as const);

function suits(topic: Topic, data: Opened | undefined): boolean {
  if (topic === "pair") return edits.value === undefined;
  return (topic !== "class" && topic !== "prediction") || canLearn(data);
}

function close(): void {
  turnTo(undefined);
  reveal("graphlets", '[aria-pressed="true"]');
}

interface WhyPaneProps {
  topic: Topic;
  because: Answered<Explanation>;
  /** What is lit. */
  focus: HighlightQuery | undefined;
}

export function WhyPane({ topic, because, focus }: WhyPaneProps): JSX.Element {
  const [data, asked] = [graphs.value, question.value];
  const ranking = because.failure ? undefined : because.value?.ranking;
  useExport(
    data &&
      asked &&
      ranking && { title: "Ranking", kind: "table", formats: { csv: () => ask(data, "exportWhy", [asked]) } },
  );

  const hasValues = data?.target !== undefined;
  const isContrast = topic !== "pair" && topic !== "prediction";
  const choose = (reason: RankedEntry): void =>
    batch(() => {
      const { cell, example } = reason;
      // For a question about many graphs, show a graph that contains the chosen entry.
      if (isContrast) showGraph(example.number);
      chosenReason.value = cell ? undefined : reason;
      if (!cell) return;
      chooseCell({ shape: cell[0], label: cell[1], atNode: false });
      if (topic === "axis") colour.value = "entropy";
    });
  const isChosen = (reason: RankedEntry): boolean =>
    chosenReason.value
      ? chosenReason.value === reason
      : reason.cell !== undefined && focus?.shape === reason.cell[0] && focus.label === reason.cell[1];
  // Clears the chosen fragment when the ranking or the chosen cell changes.
  useLayoutEffect(() => () => void (chosenReason.value = undefined), [ranking, shape.value, root.value]);
  const tools = (
    <>
      <Segments
        label="Ask about"
        value={topic}
        options={TOPICS.filter(([name]) => suits(name, data)).map((option) =>
          hasValues && option[0] === "class" ? VALUE_TOPIC : option,
        )}
        onChange={askWhy}
      />
      {topic === "axis" && (
        <Segments
          label="Axis"
          value={why.value ?? ""}
          options={AXES}
          onChange={(axis) => (why.value = axis)}
        />
      )}
      {topic === "class" && !hasValues && (
        <select
          aria-label="Class"
          onChange={({ currentTarget }) => (why.value = `class:${currentTarget.value}`)}
        >
          {data?.classes.map((name, index) => (
            <option value={name} selected={index === askedClass.value}>
              {name}
            </option>
          ))}
        </select>
      )}
      {isContrast && (
        <label title="Compare only graphs of equal size, so that the answer is not just “bigger”">
          <input
            type="checkbox"
            checked={withoutSize.value}
            onChange={() => (withoutSize.value = !withoutSize.value)}
          />
          Take size out
        </label>
      )}
      <IconButton icon="close" label="Close Why" onClick={close} />
    </>
  );
  const waiting = asked
    ? (because.failure ?? "Working it out…")
    : "Draw a loop round some markers on the map, or click them with Shift held.";
  return (
    <Pane id="why" title="Why?" tools={tools} stale={because.stale}>
      {ranking ? (
        <Reasons ranking={ranking} isChosen={isChosen} onChoose={choose} />
      ) : (
        <p class="why-empty" role="status">
          {waiting}
        </p>
      )}
      <p class="caption">{ranking?.method}</p>
    </Pane>
  );
}
