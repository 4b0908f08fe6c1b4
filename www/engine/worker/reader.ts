// A disposable worker that reads files.
import * as reader from "../../wasm/reader";
import type { ToWorker } from "../protocol";
import { answer, post } from "./post";

let memory: WebAssembly.Memory;

export function startReader(module: WebAssembly.Module): void {
  ({ memory } = reader.initSync({ module }));
}

export function read(message: ToWorker): void {
  if (message.type !== "call") return;
  const binding = reader[message.name] as (...args: unknown[]) => unknown;
  void answer(0, () => {
    const value = binding(...message.args);
    post({ type: "memory", bytes: memory.buffer.byteLength });
    return value;
  });
}
