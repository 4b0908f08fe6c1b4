// What happens as inputs grow.
import { Browser } from "../lib/browser.js";
import { duration, judged, longestTask, rounded } from "../lib/report.js";
import { span } from "../lib/tab.js";

/** @import { Bench } from "../lib/bench.js" */
/** @import { Row, Table } from "../lib/report.js" */
/** @import { Tab } from "../lib/tab.js" */

const MOST_MEGABYTES = 1500;
/** Ten, and room for sorting and for data that outgrows the processor's caches. */
const MOST_GROWTH = 15;
const MOST_DISPARITY = 0.01;
const SWITCHES = 20;
/** Chromium takes some ten seconds to collect an idle worker's garbage. */
const SETTLING_MILLISECONDS = 15_000;
const MOST_KEPT_SHARE = 0.1;
/** 128 MB, in WebAssembly's pages: too little for the Gram matrix of 8,000 graphs. */
const SCARCE_MEMORY = "--js-flags=--wasm-max-mem-pages=2048";

/** @param {number} megabytes */
const size = (megabytes) => `${rounded(megabytes)} MB`;

/**
 * One file's way to its picture or its curves, in a fresh tab.
 * @param {Bench} bench
 * @param {string} input
 */
async function cost(bench, input) {
  const path = await bench.input(input);
  return bench.browser.inFreshTab({}, async (tab) => {
    const before = await bench.browser.memory();
    const isMarket = /^(prices|contacts)/.test(input);
    const run = await (isMarket ? tab.market(path) : tab.explore(path));
    const { peak } = await bench.browser.memory();
    return { ...run, time: span(run, "read", isMarket ? "market" : "kpca"), peak, added: peak - before.now };
  });
}

/**
 * @param {Bench} bench
 * @param {string} what
 * @param {string[]} inputs One, and one ten times its size.
 */
async function growth(bench, what, ...inputs) {
  const [small, large] = [await cost(bench, inputs[0]), await cost(bench, inputs[1])];
  /** @type {(quantity: string, from: number, to: number, words: (value: number) => string) => Row} */
  const row = (quantity, from, to, words) => [
    `${what}: ${quantity}`,
    `${words(from)} to ${words(to)}, ${judged(`${rounded(to / from)}×`, to / from <= MOST_GROWTH)}`,
    `${MOST_GROWTH}×`,
  ];
  return [
    row("time", small.time, large.time, duration),
    row("added memory", small.added, large.added, size),
    ["The larger: peak memory", judged(size(large.peak), large.peak <= MOST_MEGABYTES), size(MOST_MEGABYTES)],
    ["The larger: longest task", longestTask([large]), "100 ms"],
  ];
}

/**
 * The rows of a job that has limits of its own.
 * @param {string} what
 * @param {number} time
 * @param {number} peak
 * @param {{ milliseconds: number, megabytes: number }} most
 */
function within(what, time, peak, most) {
  return [
    [`${what}: time`, judged(duration(time), time <= most.milliseconds), duration(most.milliseconds)],
    [`${what}: peak memory`, judged(size(peak), peak <= most.megabytes), size(most.megabytes)],
  ];
}

/**
 * @param {Bench} bench
 * @param {number} nodes
 */
async function timestamped(bench, nodes) {
  const { time, peak } = await cost(bench, `contacts-${nodes}-1000000.csv`);
  return within(`A million timestamped edges among ${rounded(nodes)} nodes`, time, peak, {
    milliseconds: 3000,
    megabytes: 500,
  });
}

/**
 * @param {Bench} bench
 * @param {string} method
 */
async function byScaffold(bench, method) {
  const path = await bench.input("HIV");
  return bench.browser.inFreshTab({ view: "classify", methods: method, split: "scaffold" }, async (tab) => {
    await tab.page.locator("input[type=file]").first().setInputFiles(path);
    await tab.button("HIV_active").click();
    await tab.measured("read");
    await tab.idle();
    const time = await tab.press(tab.button("Run"));
    await tab.measured("classify");
    const { peak } = await bench.browser.memory();
    return within(`All of HIV by scaffold, ${method}`, time, peak, {
      milliseconds: 120_000,
      megabytes: MOST_MEGABYTES,
    });
  });
}

/** @param {Bench} bench */
async function landmarks(bench) {
  const path = await bench.input("NCI1");
  /** @param {Record<string, string>} link */
  const picture = (link) =>
    bench.browser.inFreshTab(link, async (tab) => {
      const file = bench.scratch("csv");
      await tab.explore(path);
      await tab.save("Coordinates as CSV", file);
      return file;
    });
  const [exact, rows] = [await picture({}), /** @type {Row[]} */ ([])];
  for (const count of [2000, 200]) {
    const found = await bench.peers.ask("disparity", {
      first: exact,
      second: await picture({ landmarks: `${count}` }),
    });
    rows.push([
      `NCI1 by ${rounded(count)} landmarks: disparity`,
      judged(rounded(found), found <= MOST_DISPARITY),
      String(MOST_DISPARITY),
    ]);
  }
  return rows;
}

/** @param {Bench} bench */
async function switching(bench) {
  const paths = [await bench.input("molecules-1500.zip"), await bench.input("hubs")];
  return bench.browser.inFreshTab({}, async (tab) => {
    /** @param {number} switches */
    const memoryAfter = async (switches) => {
      for (let turn = 0; turn < switches; turn++) await tab.explore(paths[turn % 2]);
      await tab.page.requestGC();
      await tab.page.waitForTimeout(SETTLING_MILLISECONDS);
      return (await bench.browser.memory()).now;
    };
    const [before, after] = [await memoryAfter(4), await memoryAfter(SWITCHES)];
    const figure = judged(`${size(before)} to ${size(after)}`, after <= (1 + MOST_KEPT_SHARE) * before);
    return [[`Memory over ${SWITCHES} dataset switches`, figure, `${100 * MOST_KEPT_SHARE}% more`]];
  });
}

/** @param {Bench} bench */
async function runningOut(bench) {
  const path = await bench.input("molecules-8000.zip");
  const browser = await Browser.launch(bench.site, [SCARCE_MEMORY]);
  /** @param {Tab} tab */
  const exhaust = async (tab) => {
    await tab.drop(path, "read");
    const message = await tab.page.getByRole("alert").first().innerText();
    await tab.page.getByLabel("Dataset").selectOption("mutag");
    await tab.figure("Kernel PCA").waitFor();
    const figure = judged(`“${message}” MUTAG then opens.`, /memory/.test(message));
    return [["8,000 graphs with 128 MB for each worker", figure, "a message"]];
  };
  return browser.inFreshTab({}, exhaust).finally(() => browser.close());
}

/**
 * @param {Bench} bench
 * @returns {Promise<Table>}
 */
export async function scale(bench) {
  return {
    header: ["What", "Measured", "At most"],
    rows: await bench.rows({
      "More graphs": () =>
        growth(bench, "10,000 to 100,000 molecules", "molecules-10000.zip", "molecules-100000.zip"),
      "More edges": () => growth(bench, "100,000 to a million edges", "network-100000.zip", "million"),
      "More days": () =>
        growth(bench, "1,000 to 10,000 days of 100 stocks", "prices-100-1000.csv", "prices-100-10000.csv"),
      "Timestamped edges, few nodes": () => timestamped(bench, 500),
      "Timestamped edges, many nodes": () => timestamped(bench, 5000),
      "HIV by lsek": () => byScaffold(bench, "lsek"),
      "HIV by lsek-multiscale": () => byScaffold(bench, "lsek-multiscale"),
      Landmarks: () => landmarks(bench),
      "Dataset switches": () => switching(bench),
      "Running out of memory": () => runningOut(bench),
    }),
  };
}
