// A request as a hook: asked again whenever its arguments, the settings or the data change.
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type Progress, attempt, cancelled, unfinished } from "../base/activity";
import { failureOf, isAbort } from "../base/failure";
import { showError, dismiss } from "../state/messages";
import { changes as pageChanges } from "../state/settings";
import type { Changes, PageError } from "../wasm/lsek";
import { type Handle, ask } from "./client";
import type { Answer, Arguments, RequestName } from "./protocol";

/** A request younger than this is left to finish before the next starts, so that a picture follows a moving slider. */
const GRACE_MILLISECONDS = 60;

export interface Answered<T> {
  /** The latest answer for this data, which stays while the next is computed. */
  value: T | undefined;
  /** Why the present request failed. It is also shown as an alert, unless the hook is `quiet`. */
  failure: string | undefined;
  /** The setting whose value it failed on, if one is at fault. */
  failedSetting?: string;
  /** Whether `value` is for other arguments or settings than the present ones. */
  stale: boolean;
}

export interface AnswerOptions {
  changes?: Changes;
  quiet?: boolean;
  onProgress?: (progress: Progress) => void;
}

/** Runs the latest of a series of requests, one at a time. */
class LatestOnly {
  private running: { controller: AbortController; since: number } | undefined;
  private next: ((signal: AbortSignal) => Promise<void>) | undefined;

  offer(request: (signal: AbortSignal) => Promise<void>): void {
    this.next = request;
    if (!this.running) return this.advance();
    const { controller, since } = this.running;
    setTimeout(() => controller.abort(), since + GRACE_MILLISECONDS - performance.now());
  }

  close(): void {
    this.next = undefined;
    this.running?.controller.abort();
  }

  private advance(): void {
    const request = this.next;
    this.next = undefined;
    this.running = request && { controller: new AbortController(), since: performance.now() };
    if (request && this.running) void request(this.running.controller.signal).finally(() => this.advance());
  }
}

/** Asks nothing while `data` or `args` is undefined. */
export function useAnswer<Name extends RequestName>(
  data: Handle | undefined,
  name: Name,
  args: Arguments<Name> | undefined,
  options: AnswerOptions = {},
): Answered<Answer<Name>> {
  const changes = options.changes ?? pageChanges.value;
  const key = JSON.stringify([name, args, changes]);
  const [last, setLast] = useState<{
    data?: object;
    key?: string;
    value?: Answer<Name>;
    failed?: { error: PageError; key: string };
  }>({});
  // Identifies one request, so that a cancelled one is forgotten once another replaces it.
  const request = useMemo(() => ({}), [data, key, attempt.value]);
  const [stopped, setStopped] = useState<object>();
  const queue = useMemo(() => new LatestOnly(), []);

  useLayoutEffect(() => () => queue.close(), [data, args === undefined]);
  useLayoutEffect(() => {
    if (!data || !args) return;
    cancelled.value = false;
    queue.offer(async (signal) => {
      try {
        const value = await ask(data, name, args, { changes, signal, onProgress: options.onProgress });
        setLast({ data, key, value });
      } catch (thrown) {
        if (isAbort(thrown)) setStopped(signal.aborted ? undefined : request);
        else {
          const failed = { error: failureOf(thrown), key };
          setLast((before) => ({ ...(before.data === data && before), data, failed }));
        }
      }
    });
  }, [request]);
  useLayoutEffect(() => {
    if (stopped !== request) return undefined;
    unfinished.value++;
    return () => void unfinished.value--;
  }, [stopped === request]);

  const { value, failed, key: answeredKey } = last.data === data && args ? last : ({} as typeof last);
  const error = failed?.key === key ? failed.error : undefined;
  const failure = error?.message;
  useLayoutEffect(() => {
    if (failure === undefined || options.quiet) return undefined;
    showError(failure);
    return () => dismiss(failure);
  }, [failure]);
  return { value, failure, failedSetting: error?.setting, stale: answeredKey !== key };
}
