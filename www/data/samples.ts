import { ask } from "../engine/client";
import cuneiform from "../samples/Cuneiform.zip?url";
import mutag from "../samples/MUTAG.zip?url";
import nyse23 from "../samples/nyse23.csv?url";
import mutagPack from "../wasm/mutag.pack?url";
import { type Source, sampleOpener } from "./source";

/** The first of each kind is its default. */
export const samples: Source[] = [
  {
    id: "mutag",
    title: "MUTAG",
    kind: "graphs",
    about:
      "188 molecules, by whether they cause mutations in a bacterium (Debnath et al. 1991; Kriege and Mutzel 2012).",
    open: sampleOpener("MUTAG.zip", mutag, mutagPack),
  },
  {
    id: "cuneiform",
    title: "Cuneiform",
    kind: "graphs",
    about: "267 handwritten Hittite signs of 30 kinds (Kriege, Fey, Fisseler, Mutzel and Weichert 2018).",
    open: sampleOpener("Cuneiform.zip", cuneiform),
  },
  {
    id: "nyse23",
    title: "NYSE, 23 stocks",
    kind: "prices",
    about:
      "Daily values of 23 stocks, named only by letter, 1985 to 2010 (the NYSE(N) set, from universal-portfolios).",
    open: sampleOpener("nyse23.csv", nyse23),
  },
  {
    id: "simulated",
    title: "Simulated market",
    kind: "prices",
    about: "347 made-up stocks in eight sectors over 6,004 days, with five planted crises. No price is real.",
    open: (_, task) => ask("holdSimulated", [], { certain: true, signal: task.signal }),
  },
];
