// The article's own handles on its samples, so that the visitor's data and choices cannot change its figures.
import { type Signal, effect, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { attempt, beginTask, cancelled } from "../base/activity";
import { type Sample, mutag, nyse23, toys } from "../data/samples";
import { type Opened, crashes } from "../engine/client";
import { report } from "../state/messages";

/** The options of a request that ignores the visitor's settings. */
export const AT_DEFAULTS = { changes: {} };

export interface ArticleSample {
  source: Sample;
  opened: Signal<Opened | undefined>;
  isOpening: boolean;
}

export const molecules: ArticleSample = { source: mutag, opened: signal(), isOpening: false };
export const toyGraphs: ArticleSample = { source: toys, opened: signal(), isOpening: false };
export const market: ArticleSample = { source: nyse23, opened: signal(), isOpening: false };

effect(() => {
  if (crashes.value > 0) molecules.opened.value = toyGraphs.opened.value = market.opened.value = undefined;
});

async function open(sample: ArticleSample): Promise<void> {
  const task = beginTask();
  sample.isOpening = true;
  try {
    sample.opened.value = await sample.source.open({}, task.signal);
  } catch (thrown) {
    cancelled.value = true;
    report(thrown);
  } finally {
    sample.isOpening = false;
    task.end();
  }
}

/** Opens a sample if need be, and gives its handle. */
export function useSample(sample: ArticleSample): Opened | undefined {
  useLayoutEffect(() => {
    if (!sample.opened.peek() && !sample.isOpening) void open(sample);
  }, [attempt.value]);
  return sample.opened.value;
}
