// What the jobs run on. A bare file name is one that peers/files.py generates.
const OUTSIDE = "../shared/data";

/** @type {Record<string, string>} */
export const INPUTS = {
  MUTAG: "www/samples/MUTAG.zip",
  PTC_MR: `${OUTSIDE}/tu/PTC_MR.zip`,
  ENZYMES: `${OUTSIDE}/tu/ENZYMES.zip`,
  "IMDB-BINARY": `${OUTSIDE}/tu/IMDB-BINARY.zip`,
  PROTEINS: `${OUTSIDE}/tu/PROTEINS.zip`,
  DD: `${OUTSIDE}/tu/DD.zip`,
  NCI1: `${OUTSIDE}/tu/NCI1.zip`,
  ESOL: "www/samples/esol.csv",
  Lipophilicity: `${OUTSIDE}/molecules/Lipophilicity.csv`,
  HIV: `${OUTSIDE}/molecules/HIV.csv.gz`,
  "2000-molecules": "molecules-2000.zip",
  "8000-molecules": "molecules-8000.zip",
  geometric: "geometric-100000.zip",
  clustered: "clustered-100000.zip",
  tiny: "tiny-50000.zip",
  million: "network-1000000.zip",
  hubs: "hubs-32.zip",
  dense: "dense-32.zip",
  "23-stocks": "www/samples/nyse23.csv",
  "347-stocks": `${OUTSIDE}/prices/nyse347_1986_2011.csv.gz`,
  "1000-stocks": "prices-1000-228.csv",
};

export const REAL_SETS = ["MUTAG", "PTC_MR", "ENZYMES", "IMDB-BINARY", "PROTEINS", "DD", "NCI1"];
export const GENERATED_SETS = ["tiny", "million", "hubs", "dense", "geometric", "clustered"];

/** Thrown for data that is not part of the project and is not at hand. */
export class Absent extends Error {}
