import { fetchAsset } from "../base/modules";
import { type Opened, openHandle } from "../engine/client";
import contactsFile from "../samples/contacts.zip?url";
import cuneiformFile from "../samples/Cuneiform.zip?url";
import esolFile from "../samples/esol.csv?url";
import karateFile from "../samples/karate.graphml?url";
import mutagFile from "../samples/MUTAG.zip?url";
import nyse23File from "../samples/nyse23.csv?url";
import ptcFile from "../samples/PTC_MR.zip?url";
import toysFile from "../samples/toys.json?url";
import type { Kind } from "../state/link";
import contactsPack from "../wasm/contacts.pack?url";
import cuneiformPack from "../wasm/Cuneiform.pack?url";
import esolPack from "../wasm/esol.pack?url";
import karatePack from "../wasm/karate.pack?url";
import type { Changes } from "../wasm/lsek";
import mutagPack from "../wasm/MUTAG.pack?url";
import nyse23Pack from "../wasm/nyse23.pack?url";
import ptcPack from "../wasm/PTC_MR.pack?url";
import toysPack from "../wasm/toys.pack?url";
import { readAndOpen } from "./files";

export interface Sample {
  id: string;
  name: string;
  kind: Kind;
  /** A line about it, with its credit. */
  about: string;
  /** A setting that generates its data, such as `seed`. Changing it reopens the sample. */
  madeFrom?: string;
  open(choices: Changes, signal: AbortSignal): Promise<Opened>;
}

/** `packUrl` is the address of the sample as the build read it, with no choices. */
function sampleOpener(name: string, url: string, packUrl: string): Sample["open"] {
  return async (choices, signal) => {
    if (Object.keys(choices).length > 0)
      return readAndOpen([{ name, blob: new Blob([await fetchAsset(url)]) }], choices, signal);
    const pack = new Blob([await fetchAsset(packUrl)]).stream().pipeThrough(new DecompressionStream("gzip"));
    return openHandle("openSample", [new Uint8Array(await new Response(pack).arrayBuffer())], { signal });
  };
}

export const mutag: Sample = {
  id: "mutag",
  name: "MUTAG",
  kind: "graphs",
  about:
    "188 molecules, by whether they cause mutations in a bacterium (Debnath et al. 1991; Kriege and Mutzel 2012).",
  open: sampleOpener("MUTAG.zip", mutagFile, mutagPack),
};
const ptc: Sample = {
  id: "ptc_mr",
  name: "PTC_MR",
  kind: "graphs",
  about:
    "344 molecules, by whether they cause cancer in male rats (Helma et al. 2001; Kriege and Mutzel 2012).",
  open: sampleOpener("PTC_MR.zip", ptcFile, ptcPack),
};
const esol: Sample = {
  id: "esol",
  name: "ESOL",
  kind: "graphs",
  about:
    "1,128 molecules with their measured solubility in water, as log mol/L (Delaney 2004; Wu et al. 2018).",
  open: sampleOpener("esol.csv", esolFile, esolPack),
};
const cuneiform: Sample = {
  id: "cuneiform",
  name: "Cuneiform",
  kind: "graphs",
  about: "267 handwritten Hittite signs of 30 kinds (Kriege, Fey, Fisseler, Mutzel and Weichert 2018).",
  open: sampleOpener("Cuneiform.zip", cuneiformFile, cuneiformPack),
};
export const toys: Sample = {
  id: "toys",
  name: "Toy graphs",
  kind: "graphs",
  about:
    "Twelve small graphs to count by hand. Weisfeiler-Lehman cannot tell the last two apart, and graphlets can.",
  open: sampleOpener("toys.json", toysFile, toysPack),
};
const karate: Sample = {
  id: "karate",
  name: "Karate club",
  kind: "graphs",
  about:
    "Friendships among the 34 members of a club, labeled by the side that each took when it split (Zachary 1977).",
  open: sampleOpener("karate.graphml", karateFile, karatePack),
};
const contacts: Sample = {
  id: "contacts",
  name: "Simulated contacts",
  kind: "graphs",
  about:
    "Made-up daily contacts among 60 people at a school. The planted changes: lessons go online on 31 January, and classes mix from 1 March.",
  open: sampleOpener("contacts.zip", contactsFile, contactsPack),
};
export const nyse23: Sample = {
  id: "nyse23",
  name: "NYSE, 23 stocks",
  kind: "prices",
  about:
    "Daily values of 23 stocks, named only by letter, 1985 to 2010 (the NYSE(N) set, from universal-portfolios).",
  open: sampleOpener("nyse23.csv", nyse23File, nyse23Pack),
};
const simulated: Sample = {
  id: "simulated",
  name: "Simulated market",
  kind: "prices",
  about: "347 made-up stocks in eight sectors over 6,004 days, with five planted crises. No price is real.",
  madeFrom: "seed",
  open: (_, signal) => openHandle("openSimulated", [], { signal }),
};

export const DEFAULT_SAMPLE: Record<Kind, Sample> = { graphs: mutag, prices: nyse23 };
export const samples = [mutag, ptc, esol, cuneiform, toys, karate, contacts, nyse23, simulated];
