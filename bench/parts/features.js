// The time of each feature that has no peer.
import { statSync } from "node:fs";
import { duration, longestTask, rounded } from "../lib/report.js";
import { span } from "../lib/tab.js";
import { median } from "../lib/timing.js";

/** @import { Locator } from "@playwright/test" */
/** @import { Bench } from "../lib/bench.js" */
/** @import { Row, Table } from "../lib/report.js" */
/** @import { Tab } from "../lib/tab.js" */

const READERS = {
  "TU zip, 5,000 molecules": "molecules-5000.zip",
  "DGCNN, 5,000 molecules": "molecules-5000.txt",
  "SDF, 2,000 molecules": "molecules-2000.sdf",
  "SMILES, 5,000 molecules": "smiles-5000.smi",
  "GraphML, 20,000 edges": "network-20000.graphml",
  "GEXF, 20,000 edges": "network-20000.gexf",
  "GML, 20,000 edges": "network-20000.gml",
  "JSON, 20,000 edges": "network-20000.json",
  "edge list, 20,000 edges": "network-20000.edges",
  "matrix, 1,000 nodes": "network-5000.csv",
  "wide CSV, a million prices": "prices-100-10000.csv",
  "long CSV, 100,000 prices": "long-50-2000.csv",
  "xlsx, 50,000 prices": "prices-50-1000.xlsx",
};
const MOLECULES = "molecules-1500.zip";
const CLICKS = 3;

/**
 * A row for something that is timed, with the longest task during it.
 * @param {Tab} tab
 * @param {string} what
 * @param {() => Promise<number>} time
 */
async function timed(tab, what, time) {
  await tab.page.evaluate(() => probe.reset());
  return [what, duration(await time()), longestTask([await tab.record()])];
}

/**
 * @param {Tab} tab
 * @param {string} what
 * @param {Locator[]} controls They are clicked in turn, for the median.
 */
function clicks(tab, what, ...controls) {
  return timed(tab, what, async () => {
    const times = [];
    for (const control of controls) times.push(await tab.press(control));
    return median(times);
  });
}

/** @param {string} file */
const megabytes = (file) => `${rounded(statSync(file).size / 1e6)} MB`;

/**
 * @param {Bench} bench
 * @param {Tab} tab
 */
async function readers(bench, tab) {
  const rows = [];
  for (const [what, input] of Object.entries(READERS)) {
    const path = await bench.input(input);
    await (what.endsWith("prices") ? tab.market(path) : tab.explore(path));
    const run = await tab.record();
    rows.push([`Read ${what}, ${megabytes(path)}`, duration(span(run, "read")), longestTask([run])]);
  }
  return rows;
}

/**
 * @param {Bench} bench
 * @param {Tab} tab
 * @param {string} input
 * @param {string} graph One of its graphs, in words.
 */
async function oneGraph(bench, tab, input, graph) {
  /** @param {string} name */
  const again = (name) => Array.from({ length: CLICKS }, () => tab.button(name));
  const cells = ["path4", "path5", "cycle6"].map((shape) =>
    tab.page.locator(`[aria-label^="${shape} at"]`).first(),
  );
  await tab.explore(await bench.input(input));
  const rows = [
    await clicks(tab, `Lay out and show ${graph}`, ...again("Next graph")),
    await clicks(tab, "Light all occurrences in it", ...cells),
    await clicks(tab, "Step to the next occurrence", ...again("Next occurrence")),
    await clicks(tab, "Open a copy to edit, training its classifier", tab.button("Edit")),
  ];
  await tab.press(tab.button("+ Ring"));
  return [...rows, await clicks(tab, "Add a ring, recount and place it", ...again("Add one in empty space"))];
}

/**
 * @param {Bench} bench
 * @param {string} method
 */
async function otherMethod(bench, method) {
  const path = await bench.input(MOLECULES);
  const run = await bench.browser.inFreshTab({ method }, (tab) => tab.explore(path));
  return [
    [`Zip to picture by ${method}, 1,500 molecules`, duration(span(run, "read", "kpca")), longestTask([run])],
  ];
}

/** @param {Tab} tab */
async function ablation(tab) {
  const rows = [];
  for (const over of ["shape", "well depth"]) {
    rows.push(await clicks(tab, `Ablation by ${over}, MUTAG`, tab.button(`Run: Accuracy by ${over}`)));
  }
  return rows;
}

/**
 * @param {Bench} bench
 * @param {Tab} tab
 */
async function exports(bench, tab) {
  const offered = {
    Counts: ["CSV"],
    Vectors: ["CSV"],
    "Gram matrix": ["CSV", "NPY", "LIBSVM"],
    Coordinates: ["CSV"],
    "Kernel PCA": ["SVG", "PNG"],
    "Gram matrix heat map": ["SVG", "PNG"],
  };
  await tab.explore(await bench.input(MOLECULES));
  await tab.press(tab.page.getByRole("tab", { name: "Gram matrix" }));
  const rows = [];
  for (const what of Object.entries(offered).flatMap(([title, all]) =>
    all.map((format) => `${title} as ${format}`),
  )) {
    const file = bench.scratch("export");
    const [, ...figures] = await timed(tab, what, () => tab.save(what, file));
    rows.push([`Export ${what}, 1,500 molecules, ${megabytes(file)}`, ...figures]);
  }
  await tab.press(tab.page.getByRole("tab", { name: "Graphlets" }));
  return rows;
}

/**
 * @param {Bench} bench
 * @returns {Promise<Table>}
 */
export async function features(bench) {
  /** @type {(measure: (tab: Tab) => Promise<Row[]>, link?: Record<string, string>) => () => Promise<Row[]>} */
  const inTab =
    (measure, link = {}) =>
    () =>
      bench.browser.inFreshTab(link, measure);
  return {
    header: ["What", "Time", "Longest task"],
    rows: await bench.rows({
      Readers: inTab((tab) => readers(bench, tab), { landmarks: "10" }),
      "A molecule": inTab((tab) => oneGraph(bench, tab, "MUTAG", "a molecule of MUTAG")),
      "A large graph": inTab((tab) => oneGraph(bench, tab, "hubs", "a graph of 1,000 nodes with hubs")),
      "lsek-context": () => otherMethod(bench, "lsek-context"),
      jtqk: () => otherMethod(bench, "jtqk"),
      Ablation: inTab(ablation, { view: "classify" }),
      Exports: inTab((tab) => exports(bench, tab)),
    }),
  };
}
