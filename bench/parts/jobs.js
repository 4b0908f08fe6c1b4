// The jobs at which LSEK races a peer. Their other halves are under the same names in peers/serve.py.
import { GENERATED_SETS, REAL_SETS } from "../lib/inputs.js";
import { span } from "../lib/tab.js";

/** @import { Run, Tab } from "../lib/tab.js" */

/**
 * @typedef {object} Lap A stretch of a job that is timed, under the name that its peer gives it.
 * @property {number} target The least ratio of the peer's time to the page's.
 * @property {(run: Run) => number} time
 * @property {string} [title] Of a lap that is only a part of the job, which the command line cannot stop at.
 *
 * @typedef {object} Job
 * @property {string} peer
 * @property {Record<string, Lap>} laps
 * @property {string[]} inputs
 * @property {string[]} [defaultInputs] The inputs of a run without `--full`, if not all.
 * @property {string[]} [methods] It is run once with each.
 * @property {string[]} [start] The arguments of the command whose output the peer starts from.
 * @property {Record<string, string>} [settings] Those of the page and the command line alike.
 * @property {Record<string, string>} [link]
 * @property {(tab: Tab, path: string) => Promise<Run>} [run] By default, the file is opened in Explore.
 * @property {string} answer The export that holds the page's answer.
 * @property {(answer: string) => string[]} command The arguments that print the answer, or save it to that file.
 * @property {string[]} [witness] The arguments of a command whose answer is checked but not timed.
 */

const EIGHT = "wedge,triangle,path4,star3,cycle4,paw,diamond,clique4";
/** The picture that follows the counts is not timed here, so it is made as cheap as it can be. */
const CHEAP_PICTURE = { landmarks: "10" };

const COUNTING = {
  laps: { count: { target: 2, time: (/** @type {Run} */ run) => span(run, "count") } },
  inputs: [...REAL_SETS, ...GENERATED_SETS],
  answer: "Counts as CSV",
};

const STRUCTURE = { parts: "nodes,graphlets,paths" };
const MULTISCALE = {
  settings: { method: "lsek-multiscale" },
  answer: "Gram matrix as NPY",
  command: () => ["gram", "--format", "npy"],
};

/**
 * Opens a file in Classify, and runs its cross-validation.
 * @param {Tab} tab
 * @param {string} path
 */
async function scored(tab, path) {
  await tab.removeOwnData();
  await tab.drop(path, "read");
  await tab.idle();
  await tab.press(tab.button("Run"));
  return tab.record();
}

/** @type {Record<string, Job>} */
export const JOBS = {
  eight: {
    ...COUNTING,
    peer: "FGlT",
    link: { ...CHEAP_PICTURE, shapes: EIGHT },
    command: () => ["count", "--shapes", EIGHT],
  },
  twelve: { ...COUNTING, peer: "igraph", link: CHEAP_PICTURE, command: () => ["count"] },
  coordinates: {
    peer: "scikit-learn",
    laps: { picture: { target: 3, time: ({ measures }) => measures.kpca.end - measures.count.end } },
    inputs: [...REAL_SETS, "2000-molecules", "8000-molecules"],
    start: ["count"],
    answer: "Coordinates as CSV",
    command: () => ["kpca"],
  },
  zip: {
    peer: "GraKeL",
    laps: { picture: { target: 10, time: (run) => span(run, "read", "kpca") } },
    inputs: REAL_SETS,
    answer: "Coordinates as CSV",
    command: () => ["kpca"],
    witness: ["kpca", "--method", "wl"],
  },
  baselines: {
    peer: "GraKeL",
    laps: { gram: { target: 5, time: (run) => span(run, "gram") } },
    inputs: REAL_SETS,
    defaultInputs: ["MUTAG", "PROTEINS"],
    methods: ["labels", "wl", "wl-oa", "sp", "core-sp", "rw", "gk"],
    answer: "Gram matrix as NPY",
    command: () => ["gram", "--format", "npy"],
  },
  classify: {
    peer: "scikit-learn",
    laps: { classify: { target: 10, time: (run) => span(run, "classify") } },
    inputs: REAL_SETS,
    defaultInputs: ["MUTAG", "ENZYMES", "PROTEINS", "NCI1"],
    start: ["count"],
    link: { view: "classify", methods: "lsek" },
    run: scored,
    answer: "Held-out predictions as CSV",
    command: (answer) => ["classify", "--save-verdicts", answer],
  },
  ridge: {
    peer: "scikit-learn",
    laps: { classify: { target: 3, time: ({ measures }) => measures.classify.end - measures.gram.end } },
    inputs: ["ESOL", "Lipophilicity"],
    // Without the linear term, which `lsek gram` does not have.
    settings: STRUCTURE,
    start: ["gram", "--format", "npy", "--method", "lsek-multiscale", "--parts", STRUCTURE.parts],
    link: { view: "classify", methods: "lsek-multiscale" },
    run: scored,
    answer: "Held-out predictions as CSV",
    command: (answer) => ["regress", "--save-verdicts", answer],
  },
  multiscale: {
    ...MULTISCALE,
    peer: "GraKeL's wl-oa",
    laps: { gram: { target: 20, time: ({ measures }) => measures.gram.end - measures.read.end } },
    inputs: ["DD", "NCI1"],
  },
  smiles: {
    ...MULTISCALE,
    peer: "RDKit",
    laps: { gram: { target: 2, time: (run) => span(run, "read", "gram") } },
    inputs: ["Lipophilicity"],
  },
  reading: {
    peer: "RDKit",
    laps: { read: { target: 5, time: (run) => span(run, "read") } },
    inputs: ["HIV"],
    settings: { shapes: "wedge,triangle" },
    link: CHEAP_PICTURE,
    answer: "Counts as CSV",
    command: () => ["count"],
  },
  market: {
    peer: "NumPy",
    laps: {
      market: { target: 4, time: (run) => Math.max(span(run, "market"), span(run, "triangle", "market")) },
      triangle: { target: 4, time: (run) => span(run, "triangle"), title: "triangles alone" },
    },
    inputs: ["23-stocks", "347-stocks", "1000-stocks"],
    defaultInputs: ["347-stocks", "1000-stocks"],
    run: (tab, path) => tab.market(path),
    answer: "Curves as CSV",
    command: () => ["market"],
  },
};
