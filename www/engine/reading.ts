// Calls to the reader module, in workers that take their memory with them.
import { readerModule } from "../base/wasm";
import type { FromWorker, Reader } from "./protocol";
import { type Spawned, obituary, spawn } from "./spawn";

/** A module's memory never shrinks, so a worker is kept for the next call only while it has less than this. */
const KEPT_BYTES = 48 << 20;

class ReaderWorker {
  readonly worker: Spawned;
  hear: (message: FromWorker) => void = () => {};
  isDead = false;

  constructor(module: WebAssembly.Module) {
    this.worker = spawn("reader", module, (message) => {
      this.isDead ||= message.type === "died";
      this.hear(message);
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
  const reader = spare && !spare.isDead ? spare : new ReaderWorker(module);
  spare = undefined;
  let isLean = false;
  try {
    return await new Promise((resolve, reject) => {
      reader.hear = (message) => {
        if (message.type === "memory") isLean = message.bytes < KEPT_BYTES;
        if (message.type === "answer") resolve(message.value as ReturnType<Signature<Name>>);
        if (message.type === "failure") reject(message.failure);
        if (message.type === "died") reject({ message: obituary(message.reason) });
      };
      signal?.addEventListener("abort", () => reject(signal.reason));
      reader.worker.post({ type: "call", name, args });
    });
  } finally {
    if (isLean && !reader.isDead && !signal?.aborted && !spare) spare = reader;
    else reader.worker.stop();
  }
}

/** Fetches the module and starts a worker, ahead of a drop. */
export async function prepareReader(): Promise<void> {
  const module = await readerModule();
  spare ??= new ReaderWorker(module);
}
