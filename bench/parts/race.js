// Runs one job in the peer, the page and the command line, and holds their answers to each other.
import { duration, judged, longestTask, rounded } from "../lib/report.js";
import { median, repeat, typical } from "../lib/timing.js";
import { JOBS } from "./jobs.js";

/** @import { Bench } from "../lib/bench.js" */
/** @import { Row, Table } from "../lib/report.js" */
/** @import { Run } from "../lib/tab.js" */
/** @import { Job, Lap } from "./jobs.js" */

/**
 * @typedef {object} Trial The peer's result.
 * @property {string} path What it ran on.
 * @property {string} subset That in words, if it is not the whole input.
 * @property {Record<string, (number | null)[]>} seconds For each lap and number of threads; null if over the limit.
 * @property {number} limit
 *
 * @typedef {{ first: Run, warm: Run[], answer: string }} PageRuns
 * @typedef {Record<string, string>} Settings
 */

/** The browser's clock shows nothing shorter. */
const TICK_MILLISECONDS = 0.1;
/** A job that takes the peer less than this need only take the page less too, and is then left out. */
const LEAST_JUDGED_MILLISECONDS = 50;

/**
 * Two jobs that time different stretches of the same runs share them.
 * @type {Map<string, PageRuns>}
 */
const earlier = new Map();

/** @param {Job} job */
const extensionOf = (job) => job.answer.slice(-3).toLowerCase();

/**
 * @param {Bench} bench
 * @param {Job} job
 * @param {string} path
 * @param {Settings} settings
 */
async function inPage(bench, job, path, settings) {
  const link = { ...job.link, ...settings };
  const key = JSON.stringify([path, link, job.answer]);
  const runs =
    earlier.get(key) ??
    (await bench.browser.inFreshTab(link, async (tab) => {
      const timed = await repeat(() => job.run?.(tab, path) ?? tab.explore(path), 2 * bench.options.patience);
      const answer = bench.scratch(extensionOf(job));
      await tab.save(job.answer, answer);
      return { ...timed, answer };
    }));
  earlier.set(key, runs);
  return runs;
}

/**
 * @param {Bench} bench
 * @param {Job} job
 * @param {string} path
 * @param {Settings} settings
 */
async function onCommandLine(bench, job, path, settings) {
  const answer = bench.scratch(extensionOf(job));
  const command = job.command(answer);
  const options = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, value]);
  const printed = command.includes(answer) ? bench.scratch("csv") : answer;
  // A new process has nothing to warm up but the file cache, so only quick ones are repeated.
  const runs = await repeat(() => bench.command.time([...command, path, ...options], printed), 0.3);
  return { milliseconds: typical(runs), answer };
}

/**
 * @param {Bench} bench
 * @param {string[]} args
 */
function printedBy(bench, ...args) {
  const file = bench.scratch("csv");
  bench.command.time(args, file);
  return file;
}

/**
 * The page's times, the peer's, and their ratios.
 * @param {Lap} lap
 * @param {PageRuns} page
 * @param {number | null} peerSeconds
 * @param {number} limit
 */
function compare(lap, page, peerSeconds, limit) {
  const over = peerSeconds === null ? "over " : "";
  const theirs = 1000 * (peerSeconds ?? limit);
  const [first, warm] = [[page.first], page.warm].map((runs) => {
    if (runs.length === 0) return { time: "–", ratio: "–" };
    const ours = Math.max(median(runs.map(lap.time)), TICK_MILLISECONDS);
    const ratio = `${over}${rounded(theirs / ours)}×`;
    const meetsTarget =
      theirs < LEAST_JUDGED_MILLISECONDS ? ours < LEAST_JUDGED_MILLISECONDS : theirs / ours >= lap.target;
    return { time: duration(ours), ratio: judged(ratio, meetsTarget) };
  });
  return [over + duration(theirs), first.time, warm.time, first.ratio, warm.ratio];
}

/**
 * One job on one input, at each number of threads.
 * @param {Bench} bench
 * @param {string} name
 * @param {string} input
 * @param {Settings} settings
 * @returns {Promise<Row[]>}
 */
async function heat(bench, name, input, settings) {
  const job = JOBS[name];
  const whole = await bench.input(input);
  const start = job.start && printedBy(bench, ...job.start, whole);
  /** @type {Trial} */
  const { path, subset, seconds, limit } = await bench.peers.ask("race", {
    peer: name,
    path: whole,
    start,
    ...settings,
  });

  /** @type {Record<string, string>} */
  const answers = job.witness ? { witness: printedBy(bench, ...job.witness, path) } : {};
  /** @type {{ threads: string, command: { milliseconds: number }, page: PageRuns }[]} */
  const results = [];
  for (const threads of bench.options.threads.map(String)) {
    const command = await onCommandLine(bench, job, path, { ...settings, threads });
    const page = await inPage(bench, job, path, { ...settings, workers: threads });
    answers[`the command line on ${threads} threads`] = command.answer;
    answers[`the page on ${threads} workers`] = page.answer;
    results.push({ threads, command, page });
  }
  await bench.peers.ask("check", { answers });

  const isWaitedFor = (/** @type {[string, Lap]} */ [lapName, lap]) =>
    Math.max(1000 * (seconds[lapName][0] ?? limit), ...results.map(({ page }) => lap.time(page.first))) >=
    LEAST_JUDGED_MILLISECONDS;
  return Object.entries(job.laps)
    .filter(isWaitedFor)
    .flatMap(([lapName, lap]) =>
      results.map(({ threads, command, page }, width) => [
        width === 0 ? [settings.method, input, subset, lap.title].filter(Boolean).join(", ") : "",
        threads,
        ...compare(lap, page, seconds[lapName][width], limit),
        lap.title ? "–" : duration(command.milliseconds),
        lap.title ? "–" : longestTask([page.first, ...page.warm]),
      ]),
    );
}

/**
 * @param {Bench} bench
 * @param {string} name
 * @returns {Promise<Table>}
 */
export async function race(bench, name) {
  const job = JOBS[name];
  const chosen =
    bench.options.inputs ?? (bench.options.full ? job.inputs : (job.defaultInputs ?? job.inputs));
  /** @type {Record<string, () => Promise<Row[]>>} */
  const heats = {};
  for (const method of job.methods ?? [undefined]) {
    for (const input of job.inputs.filter((known) => chosen.includes(known))) {
      heats[`${method ?? name}, ${input}`] = () =>
        heat(bench, name, input, { ...job.settings, ...(method && { method }) });
    }
  }
  const times = [job.peer, "Page, first", "Page, warm"];
  return {
    header: ["Input", "Threads", ...times, "Ratio, first", "Ratio, warm", "Command line", "Longest task"],
    rows: await bench.rows(heats),
  };
}
