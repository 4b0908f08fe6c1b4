import type { PageError } from "../../wasm/lsek";
import { type FromWorker, buffersIn } from "../protocol";

export function post(message: FromWorker): void {
  postMessage(message, { transfer: buffersIn(message) });
}

/** Reports a crash, after which the module's memory cannot be trusted. */
export function reportCrash(thrown: unknown): void {
  // Rust ends a failed allocation with this trap and no message.
  const outOfMemory =
    thrown instanceof RangeError ||
    (thrown instanceof WebAssembly.RuntimeError && /unreachable/.test(thrown.message));
  post({
    type: "crashed",
    reason: outOfMemory ? "it ran out of memory" : `of a fault in LSEK (${String(thrown)})`,
  });
}

/** Posts the outcome of a binding. Rust's own errors are plain objects; anything else thrown is a crash. */
export async function answer(request: number, binding: () => unknown): Promise<void> {
  try {
    post({ type: "answer", request, value: await binding() });
  } catch (thrown) {
    if (thrown instanceof Error) reportCrash(thrown);
    else post({ type: "failure", request, failure: thrown as PageError });
  }
}
