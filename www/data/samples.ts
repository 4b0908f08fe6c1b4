import { marketSamples } from "../market/samples";
import cuneiform from "../samples/Cuneiform.zip?url";
import mutag from "../samples/MUTAG.zip?url";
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
  ...marketSamples,
];
