// A queue for the user's actions on datasets, so that a second drop or choice cannot overwrite the first.
import { beginTask } from "../base/activity";
import { messages, report } from "../state/messages";

export const READING = { stage: "Reading", share: 0, seconds: 0 };

let last: Promise<unknown> = Promise.resolve();
let waiting = 0;

/** Runs some work after all that was asked before it, and reports what it throws. */
export function enqueue<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T | void> {
  if (waiting++ === 0) messages.value = [];
  const task = beginTask();
  task.report(READING);
  const done = last.then(() => work(task.signal)).catch(report);
  last = done.finally(() => {
    waiting--;
    task.end();
  });
  return done;
}
