// What a dataset holds besides its public fields.
import type { TrainingFormat } from "../wasm/lsek.js";
import type { Holder } from "./request.js";

export interface Contents extends Holder {
  /** As the reader gave it, which is how it travels to a frame. */
  packed: Uint8Array;
  format: TrainingFormat;
}

export const contents = new WeakMap<object, Contents>();

export function contentsOf(dataset: object): Contents {
  const found = contents.get(dataset);
  if (!found) throw new TypeError("Expected a dataset, as `await read(files)` gives it.");
  return found;
}
