import { type FromWorker, type Role, type ToWorker, buffersIn } from "./protocol";
// From a blob, a worker stays under the page's content security policy and also starts from a file on disk.
import BlobWorker from "./worker/index?worker&inline";

export interface Spawned {
  /** Byte arrays in the message are moved, and are empty here afterwards. */
  post(message: ToWorker): void;
  stop(): void;
}

export function spawn(
  role: Role,
  module: WebAssembly.Module,
  onMessage: (message: FromWorker) => void,
): Spawned {
  const worker = new BlobWorker({ name: role });
  const listening = new AbortController();
  const { signal } = listening;
  worker.addEventListener("message", ({ data }: MessageEvent<FromWorker>) => onMessage(data), { signal });
  worker.addEventListener(
    "error",
    () => onMessage({ type: "crashed", reason: "the browser would not run it" }),
    {
      signal,
    },
  );
  worker.postMessage({ type: "start", role, module } satisfies ToWorker);
  return {
    post: (message) => worker.postMessage(message, buffersIn(message)),
    stop() {
      listening.abort();
      worker.terminate();
    },
  };
}

export const crashMessage = (reason: string): string =>
  `A worker stopped because ${reason}. It has been replaced.`;
