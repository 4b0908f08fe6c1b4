// What is running, for the progress bar, Cancel and aria-busy.
import { batch, effect, signal } from "@preact/signals";

export interface Progress {
  stage: string;
  share: number;
  /** The estimate for the whole stage, or 0. */
  seconds: number;
}

export interface Task {
  /** Aborted by Cancel, or by whoever started the task. */
  readonly signal: AbortSignal;
  report(progress: Progress): void;
  end(): void;
}

/** One task's result often starts the next a moment later, and the page is busy in between. */
const SETTLING_MILLISECONDS = 25;

/** A task shorter than this shows no progress bar, which would only flicker. */
const SLOW_MILLISECONDS = 200;

const tasks = signal<ReadonlySet<AbortController>>(new Set());
const reports = new Map<AbortController, Progress>();

export const busy = signal(true);
/** Whether a task has been slow since the page was last idle. */
export const slow = signal(false);
/** The progress of the task that reported last. */
export const progress = signal<Progress | undefined>(undefined);
/** Whether data is missing because opening it was cancelled or failed, or its worker crashed. */
export const cancelled = signal(false);
/** How many requests of the visible panes were cancelled and have not been made again. */
export const unfinished = signal(0);
/** Incremented by Resume, so that cancelled requests are made again. */
export const attempt = signal(0);

export function beginTask(outer?: AbortSignal): Task {
  const controller = new AbortController();
  const timer = setTimeout(() => (slow.value = true), SLOW_MILLISECONDS);
  const end = (): void => {
    clearTimeout(timer);
    reports.delete(controller);
    batch(() => {
      tasks.value = new Set([...tasks.peek()].filter((task) => task !== controller));
      progress.value = [...reports.values()].at(-1);
    });
  };
  tasks.value = new Set([...tasks.peek(), controller]);
  controller.signal.addEventListener("abort", end);
  outer?.addEventListener("abort", () => controller.abort(), { signal: controller.signal });
  if (outer?.aborted) controller.abort();
  const report = (latest: Progress): void => {
    if (!tasks.peek().has(controller)) return;
    reports.delete(controller);
    reports.set(controller, latest);
    progress.value = latest;
  };
  return { signal: controller.signal, report, end };
}

/** Keeps the page busy until `work` ends. Cancel clears the busy state but does not stop the work. */
export function whileBusy<T>(work: Promise<T>): Promise<T> {
  return work.finally(beginTask().end);
}

/** Yields to the event loop, so that long work done in steps does not freeze the page. */
export const yieldToEventLoop = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

export function cancelAll(): void {
  tasks.peek().forEach((task) => task.abort());
}

export function resume(): void {
  batch(() => {
    cancelled.value = false;
    attempt.value++;
  });
}

effect(() => {
  if (tasks.value.size > 0) return void (busy.value = true);
  const timer = setTimeout(() => (busy.value = slow.value = false), SETTLING_MILLISECONDS);
  return () => clearTimeout(timer);
});
