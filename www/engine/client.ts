// Requests to the worker that owns the datasets, as typed promises.
import { signal } from "@preact/signals";
import { type Progress, beginTask, cancelAll } from "../base/activity";
import { mainModule } from "../base/modules";
import { showError } from "../state/messages";
import { changes as pageChanges, workers } from "../state/settings";
import type { Changes, DatasetInfo } from "../wasm/lsek";
import { release, runSlice } from "./pool";
import { type Answer, type Arguments, type FromWorker, type RequestName, now } from "./protocol";
import { crashMessage, spawn } from "./spawn";

/** Names a dataset that the owning worker has open. */
export interface Handle {
  readonly handle: number;
}

export type Opened = Handle & DatasetInfo;

export interface AskOptions {
  /** The settings to use instead of the page's. */
  changes?: Changes;
  /** Abandons the request, whose promise is then rejected with an AbortError. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

interface Pending {
  resolve(value: unknown): void;
  reject(reason: unknown): void;
  report(progress: Progress): void;
}

const pending = new Map<number, Pending>();
let requests = 0;
let handles = 0;
let owner = spawn("owner", mainModule, onMessage);

/** How many times the owning worker has crashed. A crash closes every handle. */
export const crashes = signal(0);

function onMessage(message: FromWorker): void {
  switch (message.type) {
    case "answer":
      return pending.get(message.request)?.resolve(message.value);
    case "failure":
      return pending.get(message.request)?.reject(message.failure);
    case "progress":
      return pending.get(message.request)?.report(message.progress);
    case "measure": {
      const [start, end] = [message.start, message.end].map((at) => Math.max(0, at - performance.timeOrigin));
      return void performance.measure(message.stage, { start, end });
    }
    case "slice": {
      const sender = owner;
      if (!pending.has(message.slice.request)) return owner.post({ type: "result", id: message.slice.id });
      return runSlice(message.slice, (result) => sender.post(result));
    }
    case "crashed":
      owner.stop();
      owner = spawn("owner", mainModule, onMessage);
      cancelAll();
      showError(crashMessage(message.reason));
      crashes.value++;
  }
}

/** Calls a binding on a dataset in the owning worker. Byte arrays among the arguments are moved to it. */
export function ask<Name extends RequestName>(
  { handle }: Handle,
  name: Name,
  args: Arguments<Name>,
  options: AskOptions = {},
): Promise<Answer<Name>> {
  const request = ++requests;
  const task = beginTask(options.signal);
  const answered = new Promise<unknown>((resolve, reject) => {
    task.signal.throwIfAborted();
    const report = (progress: Progress): void => {
      task.report(progress);
      options.onProgress?.(progress);
    };
    pending.set(request, { resolve, reject, report });
    const changes = options.changes ?? pageChanges.peek();
    owner.post({ type: "ask", request, handle, name, args, changes, workers: workers.peek(), at: now() });
    task.signal.addEventListener("abort", () => {
      owner.post({ type: "abandon", request });
      reject(task.signal.reason);
    });
  });
  return answered.finally(() => {
    pending.delete(request);
    release(request);
    task.end();
  }) as Promise<Answer<Name>>;
}

/** Opens a dataset under a new handle, which the caller must close. */
export async function openHandle<Name extends "openPacked" | "openSample" | "openSimulated">(
  name: Name,
  args: Arguments<Name>,
  options: AskOptions,
): Promise<Opened> {
  const handle = ++handles;
  try {
    return { ...((await ask({ handle }, name, args, options)) as DatasetInfo), handle };
  } catch (thrown) {
    closeHandle({ handle });
    throw thrown;
  }
}

/** Frees a dataset and its caches, once the requests under way on it have ended. */
export function closeHandle({ handle }: Handle): void {
  owner.post({ type: "close", handle });
}
