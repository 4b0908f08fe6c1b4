import { countCells, kernelValues, kpcaValues } from "../wasm/lsek.js";
import { contentsOf } from "./contents.js";
import type { Dataset } from "./dataset.js";
import type { Options } from "./options.js";
import { run } from "./request.js";

/** A matrix whose `values` run row by row. */
export interface Matrix {
  rows: number;
  columns: number;
  values: Float64Array;
}

export interface GramOptions extends Options {
  /** Fits the kernel to this set, and gives a column for each of its graphs. */
  against?: Dataset;
}

/** A row of three coordinates for each graph. */
export interface Coordinates extends Matrix {
  /** Each axis's share of the variance. */
  shares: number[];
  /** Any approximation or degenerate case, in sentences. */
  notes: string[];
}

/** A row of `lsek count`. Graphs are numbered from 1, and labels are as their files write them. */
export interface Count {
  graph: number;
  shape: string;
  label: string;
  /** A `bigint` only where a number could not hold it exactly. */
  count: number | bigint;
}

/** Counts each shape in each graph by the label of its root, and gives the counts above 0. */
export async function count(dataset: Dataset, options: Options = {}): Promise<Count[]> {
  const cells = await run(contentsOf(dataset), options, countCells);
  return Array.from({ length: cells.length / 4 }, (_, row) => {
    const [graph = "", shape = "", label = "", text = ""] = cells.slice(4 * row, 4 * row + 4);
    const exact = Number.isSafeInteger(Number(text)) ? Number(text) : BigInt(text);
    return { graph: Number(graph), shape, label, count: exact };
  });
}

/** The kernel value of every pair of graphs. */
export async function gram(dataset: Dataset, { against, ...options }: GramOptions = {}): Promise<Matrix> {
  const newGraphs = against && contentsOf(dataset).packed;
  return run(contentsOf(against ?? dataset), options, (request) => kernelValues(request, newGraphs));
}

/** Places each graph on the first three axes of kernel PCA. */
export async function kpca(dataset: Dataset, options: Options = {}): Promise<Coordinates> {
  const { coordinates, ...rest } = await run(contentsOf(dataset), options, kpcaValues);
  return { ...coordinates, ...rest };
}
