// Work that the user starts with a button. The worker keeps every score, and the panes only ask what it knows.
import { computed, effect, signal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { type Task, beginTask } from "../base/activity";
import { graphs } from "../data/sources";
import { messages, report } from "../state/messages";
import { changes } from "../state/settings";

/** Raised whenever the worker has a new score, so that the panes ask again. */
export const runs = signal(0);

let running: AbortController | undefined;

// A run is for the data and settings that it began with, but choosing another row does not end it.
const terms = computed(() => JSON.stringify({ ...changes.value, method: undefined }));
effect(() => {
  void [graphs.value, terms.value];
  running?.abort();
});

export interface Run {
  isRunning: boolean;
  /** Stops any other run. */
  start(work: (task: Task) => Promise<void>): void;
  stop(): void;
}

export function useRun(): Run {
  const [mine, setMine] = useState<AbortController>();
  useLayoutEffect(() => () => mine?.abort(), [mine]);
  return {
    isRunning: mine !== undefined,
    start(work) {
      running?.abort();
      messages.value = [];
      const controller = (running = new AbortController());
      const task = beginTask(controller.signal);
      setMine(controller);
      void work(task)
        .catch(report)
        .finally(() => {
          task.end();
          setMine((latest) => (latest === controller ? undefined : latest));
        });
    },
    stop: () => mine?.abort(),
  };
}
