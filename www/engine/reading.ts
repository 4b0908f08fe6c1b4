// Calls to the second module, each in a worker of its own that takes its memory with it.
import type { FromWorker, Reader } from "./protocol";
import { type Spawned, obituary, spawn } from "./spawn";
import { readerModule } from "./wasm";

interface Waiting {
  worker: Spawned;
  outcome: Promise<unknown>;
}

let spare: Promise<Waiting> | undefined;

async function startWorker(): Promise<Waiting> {
  const module = await readerModule();
  let hear: (message: FromWorker) => void;
  const outcome = new Promise<unknown>((resolve, reject) => {
    hear = (message) => {
      if (message.type === "answer") resolve(message.value);
      if (message.type === "failure") reject(message.failure);
      if (message.type === "died") reject({ message: obituary(message.reason) });
    };
  });
  return { worker: spawn("reader", module, (message) => hear(message)), outcome };
}

/** Fetches the module and starts a worker, ahead of a drop. */
export function prepareReader(): void {
  spare ??= startWorker();
  spare.catch(() => (spare = undefined));
}

type Binding = Exclude<keyof Reader, "default" | "initSync">;
type Signature<Name extends Binding> = Extract<Reader[Name], (...args: never[]) => unknown>;

/** Calls a binding of the second module. Byte arrays among the arguments are moved to it. */
export async function callReader<Name extends Binding>(
  name: Name,
  args: Parameters<Signature<Name>>,
  signal: AbortSignal,
): Promise<ReturnType<Signature<Name>>> {
  const starting = spare ?? startWorker();
  spare = undefined;
  const { worker, outcome } = await starting;
  try {
    signal.throwIfAborted();
    worker.post({ type: "call", name, args });
    const aborted = new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
    return (await Promise.race([outcome, aborted])) as ReturnType<Signature<Name>>;
  } finally {
    worker.stop();
  }
}
