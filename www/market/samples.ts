import { type Source, sampleOpener } from "../data/source";
import nyse23 from "../samples/nyse23.csv?url";

export const marketSamples: Source[] = [
  { id: "nyse23", title: "NYSE, 23 stocks", kind: "prices", open: sampleOpener("nyse23.csv", nyse23) },
];
