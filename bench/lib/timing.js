const REPEAT_MILLISECONDS = 400;
const MOST_REPEATS = 7;

/** @param {number[]} values */
export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/**
 * A first run, and as many warm ones as fit in a moment. There is always one unless the first took `patience`.
 * @template T
 * @param {() => T | Promise<T>} run
 * @param {number} patience In seconds.
 */
export async function repeat(run, patience) {
  const start = performance.now();
  const first = await run();
  const warmStart = performance.now();
  /** @type {T[]} */
  const warm = [];
  if (warmStart - start > 1000 * patience) return { first, warm };
  do warm.push(await run());
  while (warm.length < MOST_REPEATS && performance.now() - warmStart < REPEAT_MILLISECONDS);
  return { first, warm };
}

/**
 * The median of the warm runs, or the first run where there was no time for others.
 * @param {{ first: number, warm: number[] }} runs
 */
export const typical = ({ first, warm }) => (warm.length > 0 ? median(warm) : first);
