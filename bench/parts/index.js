import { budgets } from "./budgets.js";
import { features } from "./features.js";
import { JOBS } from "./jobs.js";
import { python } from "./python.js";
import { race } from "./race.js";
import { scale } from "./scale.js";

/** @import { Bench } from "../lib/bench.js" */
/** @import { Table } from "../lib/report.js" */
/** @typedef {(bench: Bench) => Promise<Table>} Part */

/**
 * Each gives one table.
 * @type {Record<string, Part>}
 */
export const PARTS = {
  ...Object.fromEntries(
    Object.keys(JOBS).map((name) => [name, /** @type {Part} */ (bench) => race(bench, name)]),
  ),
  python,
  budgets,
  scale,
  features,
};
