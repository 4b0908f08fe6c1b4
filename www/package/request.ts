// Requests that run on the calling thread, in turns that let it do other things.
import type { DatasetHandle, Request } from "../wasm/lsek.js";
import { asError } from "./error.js";
import { type Options, changesOf } from "./options.js";

/** Holds a dataset's handle, which is freed when this is collected. */
export interface Holder {
  handle?: DatasetHandle;
}

/** Unlike a timer, a message is not slowed down in a tab that is hidden. */
function nextTurn(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.addEventListener("message", () => resume(port1.close()));
    port1.start();
    port2.postMessage(undefined);
  });
}

export async function run<T>(
  holder: Holder,
  { signal, onProgress, ...settings }: Options,
  binding: (request: Request) => T | Promise<T>,
): Promise<T> {
  signal?.throwIfAborted();
  const request: Request = {
    changes: changesOf(settings),
    workers: 0,
    get abandoned() {
      return signal?.aborted ?? false;
    },
    dataset: () => holder.handle?.share(),
    keep: (handle) => (holder.handle = handle),
    // Deferred, since an exception that passed through Rust would leave the dataset locked.
    progress: (stage, share) => queueMicrotask(() => onProgress?.({ stage, share })),
    began() {},
    finished() {},
    pause: nextTurn,
    send: () => Promise.reject(new Error("there is no worker to send to")),
  };
  try {
    const answer = await binding(request);
    signal?.throwIfAborted();
    return answer;
  } catch (thrown) {
    throw signal?.aborted ? signal.reason : asError(thrown);
  }
}
