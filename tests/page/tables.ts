// Small files for the tests of datasets.

/** Chains and rings in turn, with two columns that could be the class. */
export function moleculeTable(count: number) {
  const rows = Array.from({ length: count }, (_, index) => {
    const chain = "C".repeat(2 + (index % 7));
    return `${index % 2 ? `C1CCCC1${chain}` : chain},${index % 2},${index < 2 ? 1 : 0}`;
  });
  return ["smiles,class,soluble", ...rows].join("\n");
}

/** A column of prices for each ticker, over 45 weekdays. */
export function priceTable(tickers: string[]) {
  const rows = Array.from({ length: 45 }, (_, day) => {
    const date = new Date(Date.UTC(2020, 0, 6 + day + 2 * Math.floor(day / 5))).toISOString().slice(0, 10);
    return [date, ...tickers.map((_ticker, stock) => (20 + Math.sin(day * (1 + stock))).toFixed(4))].join(
      ",",
    );
  });
  return [["date", ...tickers].join(","), ...rows].join("\n");
}

export const EDGES = "source,target\na,b\nb,c\nc,a\nc,d\n";
export const NODES = "id,team\na,red\nb,red\nc,blue\nd,red\n";

export const stock = (first: number) =>
  `Date,Open,Close\n2020-01-02,9,${first}\n2020-01-03,10,11\n2020-01-06,11,12\n`;
