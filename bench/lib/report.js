// Figures as Markdown, and the file that they are written to.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/lib/run.js";

/** @typedef {string[]} Row */
/** @typedef {{ header: Row, rows: Row[] }} Table */

const RESULTS = join(root, "bench/results");
const MOST_TASK_MILLISECONDS = 100;

/** @param {number} value */
export const rounded = (value) =>
  value.toLocaleString(
    "en",
    value < 100 ? { maximumSignificantDigits: value < 10 ? 2 : 3 } : { maximumFractionDigits: 0 },
  );

/** @param {number} milliseconds */
export const duration = (milliseconds) =>
  milliseconds < 1000 ? `${rounded(milliseconds)} ms` : `${rounded(milliseconds / 1000)} s`;

/**
 * Marks a figure that is short of its target.
 * @param {string} figure
 * @param {boolean} meetsTarget
 */
export const judged = (figure, meetsTarget) => (meetsTarget ? figure : `**${figure} ✗**`);

/**
 * The browser tells only of tasks of 50 ms or more.
 * @param {{ longestTask: number }[]} runs
 */
export function longestTask(runs) {
  const longest = Math.max(...runs.map((run) => run.longestTask));
  return longest === 0 ? "< 50 ms" : judged(duration(longest), longest <= MOST_TASK_MILLISECONDS);
}

/** @param {Table} table */
export function markdown({ header, rows }) {
  /** @param {Row} row */
  const line = (row) =>
    `| ${header.map((_, column) => (row[column] ?? "").replaceAll("|", "\\|")).join(" | ")} |`;
  return [line(header), `|${"---|".repeat(header.length)}`, ...rows.map(line)].join("\n");
}

/**
 * Writes one table to bench/results, in the place of the last of that name.
 * @param {string} name
 * @param {string} text
 */
export function save(name, text) {
  mkdirSync(RESULTS, { recursive: true });
  writeFileSync(join(RESULTS, `${name}.md`), `${text}\n`);
}
