// The Python package beside GraKeL.
import { duration, judged, rounded } from "../lib/report.js";

/** @import { Bench } from "../lib/bench.js" */
/** @import { Row, Table } from "../lib/report.js" */

const TARGET = 10;

/**
 * @param {Bench} bench
 * @returns {Promise<Table>}
 */
export async function python(bench) {
  /** @type {Record<string, () => Promise<Row[]>>} */
  const races = {};
  for (const method of ["wl", "sp", "wl-oa"]) {
    for (const input of ["PROTEINS", "NCI1"]) {
      races[`${method}, ${input}`] = async () => {
        const { subset, theirs, ours } = await bench.peers.ask("binding", {
          path: await bench.input(input),
          method,
        });
        const ratio = judged(`${rounded(theirs / ours)}×`, theirs / ours >= TARGET);
        return [
          [
            [method, input, subset].filter(Boolean).join(", "),
            duration(1000 * theirs),
            duration(1000 * ours),
            ratio,
          ],
        ];
      };
    }
  }
  return { header: ["Input", "GraKeL", "lsek", "Ratio"], rows: await bench.rows(races) };
}
