// Requests to the worker that owns the data, as typed promises.
import { effect, signal } from "@preact/signals";
import { type Progress, beginTask, cancelAll } from "../base/activity";
import { LOADING, STARTER_REQUESTS, firstModule, loadMain, mainModule } from "../base/wasm";
import { complain } from "../state/messages";
import { changes as currentChanges, workers } from "../state/settings";
import type { Changes } from "../wasm/lsek";
import { release, runSlice } from "./pool";
import { type Answer, type Arguments, type FromWorker, type RequestName, now } from "./protocol";
import { type Spawned, obituary, spawn } from "./spawn";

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
let owner = startOwner();

function startOwner(): Spawned {
  const module = mainModule.peek();
  return module ? spawn("owner", module, hear) : spawn("starter", firstModule, hear);
}

effect(() => {
  const module = mainModule.value;
  if (module && module !== firstModule) owner.post({ type: "start", role: "owner", module });
});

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
      const [sender, module] = [owner, mainModule.peek()];
      if (!module || !pending.has(message.slice.request))
        return owner.post({ type: "result", id: message.slice.id });
      return runSlice(message.slice, module, (result) => sender.post(result));
    }
    case "died":
      owner.stop();
      owner = startOwner();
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
    const send = (helpedBy: number): void => {
      if (pending.has(request))
        owner.post({ type: "ask", request, name, args, changes, workers: helpedBy, at: now() });
    };
    if (mainModule.peek()) send(workers.peek());
    else if (STARTER_REQUESTS.includes(name) && Object.keys(changes).length === 0) send(1);
    else {
      report(LOADING);
      loadMain().then(() => send(workers.peek()), reject);
    }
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

/** Has the owner rehearse until it is done or the signal aborts. The page does not count as busy. */
export function rehearse(until: AbortSignal): void {
  if (until.aborted) return;
  const request = ++requests;
  owner.post({
    type: "ask",
    request,
    name: "rehearse",
    args: [],
    changes: {},
    workers: 1,
    at: now(),
    quiet: true,
  });
  until.addEventListener("abort", () => owner.post({ type: "abandon", request }));
}
