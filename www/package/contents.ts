// What a dataset holds besides its public fields.
import type { TrainingFormat } from "../wasm/lsek.js";
import type { Holder } from "./request.js";

export interface Contents extends Holder {
  /** The dataset as the reader module encoded it. This is what is sent to a frame. */
  packed: Uint8Array;
  format: TrainingFormat;
}

export const contents = new WeakMap<object, Contents>();

export function contentsOf(dataset: object): Contents {
  const found = contents.get(dataset);
  if (!found) throw new TypeError("Expected a dataset, as `await read(files)` gives it.");
  return found;
}
