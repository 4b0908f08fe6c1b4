// The article's samples, which the worker holds apart from the visitor's data.
import { type Signal, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { type Task, attempt, beginTask, cancelled } from "../base/activity";
import { fetchOwn } from "../base/wasm";
import { ask, deaths } from "../engine/client";
import { callReader } from "../engine/reading";
import mutag from "../samples/MUTAG.zip?url";
import nyse23 from "../samples/nyse23.csv?url";
import { report } from "../state/messages";

/** The options of a request that ignores the visitor's settings. */
export const AT_DEFAULTS = { changes: {} };

export interface Sample {
  /** Defined once it is held, by the worker that came after so many deaths. */
  held: Signal<{ deaths: number } | undefined>;
  isOpening: boolean;
  open(task: Task): Promise<void>;
}

const sample = (name: string, url: string): Sample => ({
  held: signal(),
  isOpening: false,
  async open(task) {
    const packed = await callReader("readFiles", [[{ name, bytes: await fetchOwn(url) }], {}], task.signal);
    await ask("learnFromPacked", [packed], { ...AT_DEFAULTS, signal: task.signal });
  },
});

export const molecules = sample("MUTAG.zip", mutag);
export const market = sample("nyse23.csv", nyse23);

async function hold(wanted: Sample): Promise<void> {
  const task = beginTask();
  wanted.isOpening = true;
  try {
    await wanted.open(task);
    wanted.held.value = { deaths: deaths.peek() };
  } catch (thrown) {
    cancelled.value = true;
    report(thrown);
  } finally {
    wanted.isOpening = false;
    task.end();
  }
}

/** Opens a sample if need be, and gives the `data` of requests about it. */
export function useSample(wanted: Sample): object | undefined {
  const held = wanted.held.value?.deaths === deaths.value ? wanted.held.value : undefined;
  useLayoutEffect(() => {
    if (!held && !wanted.isOpening) void hold(wanted);
  }, [attempt.value]);
  return held;
}
