// Calls to the reader module, in workers that can be stopped to free their memory.
import { readerModule } from "../base/modules";
import type { FromWorker, Reader } from "./protocol";
import { type Spawned, crashMessage, spawn } from "./spawn";

/** A module's memory never shrinks, so a worker is kept for the next call only while it has less than this. */
const KEPT_BYTES = 48 << 20;

class ReaderWorker {
  readonly worker: Spawned;
  onMessage: (message: FromWorker) => void = () => {};
  hasCrashed = false;

  constructor(module: WebAssembly.Module) {
    this.worker = spawn("reader", module, (message) => {
      this.hasCrashed ||= message.type === "crashed";
      this.onMessage(message);
    });
  }
}

let spare: ReaderWorker | undefined;

type Binding = Exclude<keyof Reader, "default" | "initSync">;
type Signature<Name extends Binding> = Extract<Reader[Name], (...args: never[]) => unknown>;

/** Calls a binding of the reader module. Byte arrays among the arguments are moved to it. */
export async function callReader<Name extends Binding>(
  name: Name,
  args: Parameters<Signature<Name>>,
  signal?: AbortSignal,
): Promise<ReturnType<Signature<Name>>> {
  const module = await readerModule();
  signal?.throwIfAborted();
  const reader = spare && !spare.hasCrashed ? spare : new ReaderWorker(module);
  spare = undefined;
  let isLean = false;
  try {
    return await new Promise<ReturnType<Signature<Name>>>((resolve, reject) => {
      reader.onMessage = (message) => {
        if (message.type === "memory") isLean = message.bytes < KEPT_BYTES;
        if (message.type === "answer") resolve(message.value as ReturnType<Signature<Name>>);
        if (message.type === "failure") reject(message.failure);
        if (message.type === "crashed") reject({ message: crashMessage(message.reason) });
      };
      signal?.addEventListener("abort", () => reject(signal.reason));
      reader.worker.post({ type: "call", name, args });
    });
  } finally {
    if (isLean && !reader.hasCrashed && !signal?.aborted && !spare) spare = reader;
    else reader.worker.stop();
  }
}

/** Fetches the module and starts a worker, ahead of a drop. A failure here recurs at the drop, and is shown then. */
export function prepareReader(): void {
  readerModule().then(
    (module) => (spare ??= new ReaderWorker(module)),
    () => {},
  );
}
