import { openHandle } from "../engine/client";
import cuneiformFile from "../samples/Cuneiform.zip?url";
import mutagFile from "../samples/MUTAG.zip?url";
import nyse23File from "../samples/nyse23.csv?url";
import cuneiformPack from "../wasm/Cuneiform.pack?url";
import mutagPack from "../wasm/MUTAG.pack?url";
import nyse23Pack from "../wasm/nyse23.pack?url";
import { type Source, sampleOpener } from "./source";

export const mutag: Source = {
  id: "mutag",
  title: "MUTAG",
  kind: "graphs",
  about:
    "188 molecules, by whether they cause mutations in a bacterium (Debnath et al. 1991; Kriege and Mutzel 2012).",
  open: sampleOpener("MUTAG.zip", mutagFile, mutagPack),
};
const cuneiform: Source = {
  id: "cuneiform",
  title: "Cuneiform",
  kind: "graphs",
  about: "267 handwritten Hittite signs of 30 kinds (Kriege, Fey, Fisseler, Mutzel and Weichert 2018).",
  open: sampleOpener("Cuneiform.zip", cuneiformFile, cuneiformPack),
};
export const nyse23: Source = {
  id: "nyse23",
  title: "NYSE, 23 stocks",
  kind: "prices",
  about:
    "Daily values of 23 stocks, named only by letter, 1985 to 2010 (the NYSE(N) set, from universal-portfolios).",
  open: sampleOpener("nyse23.csv", nyse23File, nyse23Pack),
};
const simulated: Source = {
  id: "simulated",
  title: "Simulated market",
  kind: "prices",
  about: "347 made-up stocks in eight sectors over 6,004 days, with five planted crises. No price is real.",
  open: (_, { signal }) => openHandle("openSimulated", [], { signal }),
};

/** The first of each kind is its default. */
export const samples = [mutag, cuneiform, nyse23, simulated];
