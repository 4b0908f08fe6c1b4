// Work that the user starts with a button. It goes on in any view, under the settings that it began with.
import { computed, effect, signal, untracked } from "@preact/signals";
import { beginTask } from "../base/activity";
import { type Held, slots } from "../data/current";
import { KERNEL_GROUPS } from "../parts/KernelSettings";
import { messages, report, showNote } from "../state/messages";
import { changesIn } from "../state/settings";
import type { Changes } from "../wasm/lsek";

/** The groups of settings that can change a score or a prediction. */
export const CLASSIFY_GROUPS = ["Classify", "TrainingParams", "Seed", ...KERNEL_GROUPS];

/** Those of their settings that are off their defaults. */
export const classifyChanges = computed(() => changesIn((group) => CLASSIFY_GROUPS.includes(group)));

export interface Run {
  /** What started it: `scores`, `predict` or an ablation. */
  name: string;
  held: Held;
  changes: Changes;
  signal: AbortSignal;
  stop(): void;
}

export const running = signal<Run | undefined>(undefined);

const withoutMethod = (changes: Changes): string => JSON.stringify({ ...changes, method: undefined });

/** Whether the settings have changed since the run began. Choosing another method's row does not count. */
export const isForEarlierSettings = computed(
  () => !!running.value && withoutMethod(running.value.changes) !== withoutMethod(classifyChanges.value),
);

/** Starts work on the graphs that are shown, and stops any other run. */
export function startRun(name: string, work: (run: Run) => Promise<void>): void {
  const held = slots.graphs.shown.peek();
  if (!held) return;
  const before = running.peek();
  messages.value = [];
  if (before && !before.signal.aborted && ![name, "predict"].includes(before.name))
    showNote("The earlier run was stopped. Its finished scores are kept.");
  before?.stop();
  const controller = new AbortController();
  const task = beginTask(controller.signal);
  const run = {
    name,
    held,
    changes: classifyChanges.peek(),
    signal: task.signal,
    stop: () => controller.abort(),
  };
  running.value = run;
  void work(run)
    .catch(report)
    .finally(() => {
      task.end();
      if (running.peek() === run) running.value = undefined;
    });
}

effect(() => {
  const held = slots.graphs.held.value;
  const run = running.peek();
  if (!run || run.held === held || run.signal.aborted) return;
  run.stop();
  untracked(() =>
    showNote("The run in Classify was stopped, since the data changed. Its finished scores are kept."),
  );
});
