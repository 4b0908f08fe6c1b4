// The one table of page state. Each row is a signal that the address's hash reads and writes.
import { type Signal, batch, effect, signal } from "@preact/signals";
import type { Opened } from "../wasm/lsek";
import type { Codec } from "./codecs";
import { remark } from "./messages";

export type Kind = Opened["kind"];

export interface RowOptions {
  /** It refers to the data of this kind, and is reset when the user opens other data. */
  about?: Kind;
  /** A change to it, such as a turn of the camera, is not a step for Back to undo. */
  fleeting?: boolean;
  /** It stands in the link even at its default, ahead of the rest. */
  always?: boolean;
}

interface Row extends RowOptions {
  /** Its text, or undefined at its default. */
  text(): string | undefined;
  /** Takes a text, or its default for none. Says whether the text was allowed. */
  take(text: string | undefined): boolean;
}

/** Changes this close together, as from a slider, are one step in the history. */
const QUIET_MILLISECONDS = 300;

const rows = new Map<string, Row>();

/** Adds a row. Call it at the top of a module, so that the table is whole before the link is read. */
export function linked<T>(name: string, codec: Codec<T>, fallback: T, options?: RowOptions): Signal<T>;
export function linked<T>(
  name: string,
  codec: Codec<T>,
  fallback: undefined,
  options?: RowOptions,
): Signal<T | undefined>;
export function linked<T>(
  name: string,
  codec: Codec<T>,
  fallback: T | undefined,
  options: RowOptions = {},
): Signal<T | undefined> {
  if (rows.has(name)) throw new Error(`two rows of the link are named ${name}`);
  const state = signal(fallback);
  const spell = (value: T | undefined): string | undefined =>
    value === undefined ? undefined : codec.write(value);
  rows.set(name, {
    ...options,
    text: () => (options.always || spell(state.value) !== spell(fallback) ? spell(state.value) : undefined),
    take(text) {
      const value = text === undefined ? fallback : codec.read(text);
      if (spell(value ?? fallback) !== spell(state.peek())) state.value = value ?? fallback;
      return text === undefined || value !== undefined;
    },
  });
  return state;
}

/** The page's state as a link's hash, without the `#`. */
export function linkText(include: (row: RowOptions) => boolean = () => true): string {
  const ordered = [...rows].toSorted(([, a], [, b]) => Number(b.always ?? false) - Number(a.always ?? false));
  const pairs = ordered.flatMap(([name, row]) => {
    const text = include(row) ? row.text() : undefined;
    return text === undefined ? [] : [[name, text]];
  });
  return new URLSearchParams(pairs).toString().replaceAll("%2C", ",").replaceAll("%3A", ":");
}

/** Sets the page's state from a hash. Whatever it leaves out or gets wrong returns to its default. */
export function takeLink(text: string): void {
  const given = new URLSearchParams(text);
  batch(() => {
    for (const [name, row] of rows) {
      const value = given.get(name) ?? undefined;
      if (!row.take(value)) remark(`The link's ${name} cannot be "${value}", so its default is used.`);
    }
    for (const name of given.keys()) {
      if (!rows.has(name)) remark(`The link has a setting "${name}" that this page does not know.`);
    }
  });
}

/** Returns to their defaults the rows that refer to data of one kind. */
export function forget(kind: Kind): void {
  batch(() => rows.forEach((row) => row.about === kind && row.take(undefined)));
}

const lasting = (): string => linkText((row) => !row.fleeting);

/** Reads the address now and on Back and Forward, and keeps it up to date. */
export function followLink(): void {
  let step: string | undefined;
  const read = (): void => {
    takeLink(location.hash.slice(1));
    step = lasting();
  };
  read();
  addEventListener("hashchange", read);
  effect(() => {
    const address = `#${linkText()}`;
    const timer = setTimeout(() => {
      history[lasting() === step ? "replaceState" : "pushState"](null, "", address);
      step = lasting();
    }, QUIET_MILLISECONDS);
    return () => clearTimeout(timer);
  });
}
