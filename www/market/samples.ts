import { type Source, sampleOpener } from "../data/source";
import { ask } from "../engine/client";
import nyse23 from "../samples/nyse23.csv?url";

export const marketSamples: Source[] = [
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
