// Requests to the worker that owns the data, as typed promises.
import { signal } from "@preact/signals";
import { complain } from "../state/messages";
import { changes as currentChanges, workers } from "../state/settings";
import type { Changes } from "../wasm/lsek";
import { beginTask, cancelAll } from "./activity";
import { hire, release, runSlice } from "./pool";
import {
  type Answer,
  type Arguments,
  type FromWorker,
  type Progress,
  type RequestName,
  now,
} from "./protocol";
import { obituary, spawn } from "./spawn";
import { coreModule } from "./wasm";

export interface AskOptions {
  /** The settings to use in the place of the page's. */
  changes?: Changes;
  /** Abandons the request, whose promise is then rejected with an AbortError. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** For a request that changes what the worker holds, whose answer must therefore be heard. */
  certain?: boolean;
}

interface Pending {
  resolve(value: unknown): void;
  reject(reason: unknown): void;
  report(progress: Progress): void;
}

const pending = new Map<number, Pending>();
let requests = 0;
let owner = spawn("owner", coreModule, hear);

/** How many owners have died, each taking the data with it. */
export const deaths = signal(0);

function hear(message: FromWorker): void {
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
      if (pending.has(message.slice.request)) return runSlice(message.slice, (result) => sender.post(result));
      return owner.post({ type: "result", id: message.slice.id });
    }
    case "died":
      owner.stop();
      owner = spawn("owner", coreModule, hear);
      cancelAll();
      pending.forEach(({ reject }) => reject({ message: obituary(message.reason) }));
      complain(obituary(message.reason));
      deaths.value++;
  }
}

/** Calls a binding in the owning worker. Byte arrays among the arguments are moved to it. */
export function ask<Name extends RequestName>(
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
    const changes = options.changes ?? currentChanges.peek();
    owner.post({ type: "ask", request, name, args, changes, workers: workers.peek(), at: now() });
    if (options.certain) return;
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

/** Starts the helpers that the next job will want, while there is time. */
export function warmUp(): void {
  for (let helper = 0; helper < workers.peek() - 1; helper++) hire(helper);
}
