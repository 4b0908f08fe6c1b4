// How values are spelled in a link.
import type { Camera } from "../wasm/lsek";

export interface Codec<T> {
  /** Gives undefined for text that is not allowed. */
  read(text: string): T | undefined;
  write(value: T): string;
}

export const anyText: Codec<string> = { read: (text) => text, write: String };

export const flag: Codec<boolean> = {
  read: (text) => (text === "1" || text === "0" ? text === "1" : undefined),
  write: (value) => (value ? "1" : "0"),
};

export function oneOf<const Word extends string>(words: readonly Word[]): Codec<Word> {
  return { read: (text) => words.find((word) => word === text), write: String };
}

export function whole(least: number, most = Number.MAX_SAFE_INTEGER): Codec<number> {
  return {
    read: (text) => (/^\d+$/.test(text) && +text >= least && +text <= most ? +text : undefined),
    write: String,
  };
}

/** Finite numbers between commas, kept to `digits` decimals. */
export function numbers(digits: number): Codec<number[]> {
  return {
    read(text) {
      const values = text.split(",").map((part) => (part === "" ? NaN : Number(part)));
      return values.every(Number.isFinite) ? values : undefined;
    },
    write: (values) => values.map((value) => Number(value.toFixed(digits))).join(","),
  };
}

export const ZOOMS = { least: 0.5, most: 200 };

export const camera: Codec<Camera> = {
  read(text) {
    const [yaw = 0, pitch = 0, zoom = 0, x = 0, y = 0] = numbers(3).read(text) ?? [];
    const isSane = Math.abs(yaw) <= 360 && Math.abs(pitch) <= 90 && Math.hypot(x, y) <= 10 * ZOOMS.most;
    return isSane && zoom >= ZOOMS.least && zoom <= ZOOMS.most ? { yaw, pitch, zoom, x, y } : undefined;
  },
  write: ({ yaw, pitch, zoom, x, y }) => numbers(3).write([yaw, pitch, zoom, x, y]),
};

/** A longer list is written with its runs as ranges. */
const PLAIN_LENGTH = 200;
/** A link that lists more numbers than any set has graphs is refused before its ranges are spelt out. */
const MAX_LISTED = 1_000_000;

/** Ascending whole numbers between commas, where `4-7` stands for a run. */
export const wholes: Codec<number[]> = {
  read(text) {
    const runs = text
      .split(",")
      .map((run) => (/^\d{1,9}(-\d{1,9})?$/.test(run) ? run.split("-").map(Number) : []));
    const lengths = runs.map(([from = NaN, to = from]) => (to >= from ? to - from + 1 : Infinity));
    if (lengths.reduce((sum, length) => sum + length, 0) > MAX_LISTED) return undefined;
    return runs.flatMap(([from = 0], run) =>
      Array.from({ length: lengths[run] ?? 0 }, (_, step) => from + step),
    );
  },
  write(values) {
    if (values.length <= PLAIN_LENGTH) return values.join(",");
    const written = values.map((value, at) => {
      const [follows, isFollowed] = [values[at - 1] === value - 1, values[at + 1] === value + 1];
      return follows ? (isFollowed ? "" : `-${value}`) : `,${value}`;
    });
    return written.join("").slice(1);
  },
};
