import { graphTargets, openPacked } from "../wasm/lsek.js";
import { readBeside, readFiles } from "../wasm/reader.js";
import { contents, contentsOf } from "./contents.js";
import { loadMain, loadReader } from "./modules.js";
import type { Options } from "./options.js";
import { type Holder, run } from "./request.js";

/** A `File`, or a name with its contents. */
export type InputFile = File | { name: string; bytes: Uint8Array | ArrayBuffer };

export interface ReadOptions extends Options {
  /** A training set. The files are then read as it was, with the same labels, attributes and hydrogens. */
  like?: Dataset;
}

/** What `read` gives. */
export interface Dataset {
  readonly name: string;
  readonly kind: "graphs" | "prices";
  /** The number of graphs. */
  readonly length: number;
  /** Each graph's class as the files write it, or its value. */
  readonly target: readonly (string | number | undefined)[];
  /** What was read, assumed and cleaned. A line that could change a result is a `warning`. */
  readonly notes: readonly { item: string; value: string; warning: boolean }[];
}

const withBytes = async (file: InputFile): Promise<{ name: string; bytes: Uint8Array }> => ({
  name: file.name,
  bytes: new Uint8Array("arrayBuffer" in file ? await file.arrayBuffer() : file.bytes),
});

/** Reads files or archives that belong together, in any format that the page reads. */
export async function read(
  files: Iterable<InputFile>,
  { like, ...options }: ReadOptions = {},
): Promise<Dataset> {
  const [given] = await Promise.all([Promise.all(Array.from(files, withBytes)), loadMain(), loadReader()]);
  const holder: Holder = {};
  return run(holder, options, (request) => {
    request.progress("Reading", 0, 0);
    const packed = like
      ? readBeside(given, request.changes, contentsOf(like).format)
      : readFiles(given, request.changes);
    const { name, kind, numbers, summary, format } = openPacked(request, packed);
    const { classes = [], values = [] } = kind === "graphs" ? graphTargets(request) : {};
    const target = classes.map((code, index) => code ?? values[index] ?? undefined);
    const dataset = { name, kind, length: numbers.length, target, notes: summary };
    contents.set(dataset, { ...holder, packed, format });
    return dataset;
  });
}
