// The one table of page state. Each row is a signal that the address's hash reads and writes.
import { type Signal, batch, effect, signal } from "@preact/signals";
import type { DatasetInfo } from "../wasm/lsek";
import type { Codec } from "./codecs";
import { showNote } from "./messages";

export type Kind = DatasetInfo["kind"];

export interface RowOptions {
  /** It refers to the data of this kind, and is reset when the user opens other data. */
  about?: Kind;
  /** A change to it, such as a turn of the camera, is not a step for Back to undo. */
  transient?: boolean;
  /** It stands in the link even at its default, ahead of the rest. */
  always?: boolean;
  /** It stands in the link only while this holds, as while its view is open. */
  when?: () => boolean;
}

interface Row extends RowOptions {
  /** Its text, or undefined at its default. */
  text(): string | undefined;
  /** Takes a text, or its default for none. Says whether the text was allowed. */
  take(text: string | undefined): boolean;
}

/** Changes to the same rows this close together, as from a slider, are one step in the history. */
const QUIET_MILLISECONDS = 300;

/** The events by which the user begins a step. */
const ACTS = ["pointerdown", "keydown", "input", "change", "drop"];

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
  const write = (value: T | undefined): string | undefined =>
    value === undefined ? undefined : codec.write(value);
  rows.set(name, {
    ...options,
    text: () => (options.always || write(state.value) !== write(fallback) ? write(state.value) : undefined),
    take(text) {
      const value = text === undefined ? fallback : codec.read(text);
      if (write(value ?? fallback) !== write(state.peek())) state.value = value ?? fallback;
      return text === undefined || value !== undefined;
    },
  });
  return state;
}

/** The page's state as a link's hash, without the `#`. */
export function linkText(include: (row: RowOptions) => boolean = () => true): string {
  const ordered = [...rows].toSorted(([, a], [, b]) => Number(b.always ?? false) - Number(a.always ?? false));
  const pairs = ordered.flatMap(([name, row]) => {
    const text = include(row) && row.when?.() !== false ? row.text() : undefined;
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
      if (!row.take(value)) showNote(`The link's ${name} cannot be "${value}", so its default is used.`);
    }
    for (const name of given.keys()) {
      if (!rows.has(name)) showNote(`The link has a setting "${name}" that this page does not know.`);
    }
  });
}

/** Returns to their defaults the rows that refer to data of one kind. */
export function forget(kind: Kind): void {
  batch(() => rows.forEach((row) => row.about === kind && row.take(undefined)));
}

/** The text of each row whose changes Back undoes. */
const lasting = (): Map<string, string | undefined> =>
  new Map([...rows].filter(([, row]) => !row.transient).map(([name, row]) => [name, row.text()]));

/** Reads the address now and on Back and Forward, and keeps it up to date. */
export function followLink(): void {
  let recorded = lasting();
  /** What the page fills in by itself is no step, or Back would return to it for ever. */
  let hasActed = false;
  let step = { names: "", at: 0 };
  let unwritten: { address: string; timer: number } | undefined;

  const discard = (): void => {
    clearTimeout(unwritten?.timer);
    unwritten = undefined;
  };
  const write = (): void => {
    if (unwritten) history.replaceState(null, "", unwritten.address);
    discard();
  };
  const record = (): void => {
    const [address, before, now] = [`#${linkText()}`, recorded, lasting()];
    const names = [...now.keys()].filter((name) => before.get(name) !== now.get(name)).join();
    const isNewStep =
      hasActed && names !== "" && (names !== step.names || performance.now() - step.at > QUIET_MILLISECONDS);
    recorded = now;
    if (hasActed && names !== "") step = { names, at: performance.now() };
    hasActed &&= names === "";
    if (isNewStep) {
      write();
      return history.pushState(null, "", address);
    }
    // Not at once, since browsers refuse to rewrite the address on every frame.
    discard();
    unwritten = { address, timer: setTimeout(write, QUIET_MILLISECONDS) };
  };
  const read = (): void => {
    discard();
    hasActed = false;
    step.names = "";
    takeLink(location.hash.slice(1));
    queueMicrotask(record);
  };

  read();
  // It comes ahead of hashchange, and a write between the two would land on the wrong step.
  addEventListener("popstate", discard);
  addEventListener("hashchange", read);
  for (const name of ACTS) addEventListener(name, () => (hasActed = true), { capture: true });
  effect(() => {
    linkText();
    // After whatever other effects make of this change.
    queueMicrotask(record);
  });
}
