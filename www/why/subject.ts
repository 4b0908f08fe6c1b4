// What the Why pane is asked about.
import { batch, computed, signal } from "@preact/signals";
import { graphs } from "../data/current";
import { withNearest } from "../selection/nearest";
import { reveal } from "../selection/reveal";
import { colour, edits, graph, graphRef, members, node, pair, shape, tab, why } from "../selection/state";
import { flag } from "../state/codecs";
import { linked } from "../state/link";
import type { Contrast, RankedEntry, WhyQuestion } from "../wasm/lsek";

export type Topic = "pair" | "prediction" | "class" | "axis" | "group";

/** The open topic. Showing two graphs implies `pair`, unless another topic or the editor is open. */
export const topic = computed((): Topic | undefined => {
  if (why.value === undefined)
    return pair.value === undefined || edits.value !== undefined ? undefined : "pair";
  if (why.value === "prediction" || why.value === "group") return why.value;
  return why.value.startsWith("class") ? "class" : "axis";
});

/** The class that the link names, or else the last. */
export const askedClass = computed(() => {
  const classes = graphs.value?.classes ?? [];
  const named = classes.indexOf(why.value?.slice("class:".length) ?? "");
  return named < 0 ? Math.max(0, classes.length - 1) : named;
});

/** Whether correlations are taken among graphs of equal size. */
export const withoutSize = linked("without-size", flag, false, { about: "graphs" });

/** The highlighted fragment. A plain graphlet is highlighted through its table cell instead. */
export const chosenReason = signal<RankedEntry | undefined>(undefined);

const apart = (contrast: Contrast): WhyQuestion =>
  withoutSize.value ? { apartWithoutSize: contrast } : { apart: contrast };

export const question = computed((): WhyQuestion | undefined => {
  switch (topic.value) {
    case "pair":
      return { pair: [graph.value, pair.value ?? graph.value] };
    case "prediction":
      return { prediction: graphRef.value };
    case "class":
      return apart(graphs.value?.target === undefined ? { class: askedClass.value } : "value");
    case "axis":
      return apart({ axis: Number(why.value?.slice("pc".length)) - 1 });
    default:
      return members.value.length > 0 ? apart({ group: members.value }) : undefined;
  }
});

/** Changes the topic, or with none closes the pane. */
export function turnTo(next: Topic | undefined): void {
  batch(() => {
    if (topic.peek() === "axis" && colour.peek() === "entropy") colour.value = "class";
    if (next === "prediction") shape.value = node.value = undefined;
    tab.value = undefined;
    if (next !== "pair") pair.value = undefined;
    why.value = next === "pair" ? undefined : next === "axis" ? "pc1" : next;
  });
}

/** Opens the pane on a topic, and scrolls it and the figure that it explains into view. */
export function askWhy(next: Topic): void {
  if (next === "pair" && pair.peek() === undefined)
    return withNearest((nearest) =>
      batch(() => {
        pair.value = nearest;
        askWhy(next);
      }),
    );
  turnTo(next);
  reveal("why", '[aria-pressed="true"]', next === "axis" || next === "group" ? "kpca" : "graph");
}
