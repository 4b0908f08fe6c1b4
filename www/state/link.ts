// The one table of page state. Each row is a signal that the address's hash reads and writes.
import { type Signal, batch, computed, effect, signal } from "@preact/signals";
import type { DatasetInfo } from "../wasm/lsek";
import { type Codec, oneOf } from "./codecs";
import { HistoryWriter } from "./history";
import { showNote } from "./messages";

export type Kind = DatasetInfo["kind"];

export interface RowOptions {
  /**
   * It belongs to the dataset of this kind, and is reset when the user opens another.
   * A link holds it, and sets it, only in a view of that kind.
   */
  about?: Kind;
  /** A change to it, such as a turn of the camera, is not a step for Back to undo. */
  transient?: boolean;
  /** It is written first in the link, even at its default. */
  always?: boolean;
  /** It is written in the link only while this returns true, for example while its view is open. */
  when?: () => boolean;
}

interface Row extends RowOptions {
  name: string;
  allows(text: string): boolean;
  /** Its text, or undefined at its default. */
  text(): string | undefined;
  /** Sets the value from its text. Missing or invalid text gives the default. */
  take(text: string | undefined): void;
}

/** Changes by one control this close together, as from a held key, are one step in the history. */
const QUIET_MILLISECONDS = 300;

/** The events by which the user begins a step. */
const ACTS = ["pointerdown", "keydown", "input", "change", "drop"];

const rows: Row[] = [];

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
  if (rows.some((row) => row.name === name && row.about === options.about))
    throw new Error(`two rows of the link are named ${name}`);
  const state = signal(fallback);
  const write = (value: T | undefined): string | undefined =>
    value === undefined ? undefined : codec.write(value);
  // Cached, since a large selection is slow to write and every camera move rewrites the link.
  const written = computed(() => write(state.value));
  rows.push({
    ...options,
    name,
    allows: (text) => codec.read(text) !== undefined,
    text: () => (options.always || written.value !== write(fallback) ? written.value : undefined),
    take(text) {
      const value = text === undefined ? fallback : codec.read(text);
      if (write(value ?? fallback) !== write(state.peek())) state.value = value ?? fallback;
    },
  });
  return state;
}

export const VIEWS = ["explore", "classify", "timeline", "market", "learn"] as const;
export type ViewName = (typeof VIEWS)[number];

export const view = linked<ViewName>("view", oneOf(VIEWS), "explore", { always: true });

export const KINDS = ["graphs", "prices"] as const;
export const kindOfView = (name: string | null): Kind => (name === "market" ? "prices" : "graphs");
/** The view that data of a kind opens in. */
export const viewOfKind = (kind: Kind): ViewName => (kind === "prices" ? "market" : "explore");
export const shownKind = computed(() => kindOfView(view.value));

function textOf(some: Row[]): string {
  const ordered = some.toSorted((a, b) => Number(b.always ?? false) - Number(a.always ?? false));
  const pairs = ordered.flatMap((row) => {
    const text = row.when?.() === false ? undefined : row.text();
    return text === undefined ? [] : [[row.name, text]];
  });
  return new URLSearchParams(pairs).toString().replaceAll(/%2C|%3A|%2F/g, decodeURIComponent);
}

const rowsAbout = (kind: Kind): Row[] => rows.filter(({ about }) => about === kind);
const rowsOfView = (kind: Kind): Row[] => rows.filter(({ about }) => (about ?? kind) === kind);

/** The page's state as a link's hash, without the `#`. */
export const linkText = (): string => textOf(rowsOfView(shownKind.value));

/** The rows that belong to the dataset of one kind, whichever view is open. */
export const textAbout = (kind: Kind): string => textOf(rowsAbout(kind));

function take(some: Row[], given: URLSearchParams): void {
  batch(() => some.forEach((row) => row.take(given.get(row.name) ?? undefined)));
}

/** Sets the rows that belong to the dataset of one kind. Those that are not given return to their defaults. */
export const takeAbout = (kind: Kind, given = new URLSearchParams()): void => take(rowsAbout(kind), given);

/** Sets the page's state from a link. Whatever it leaves out or gets wrong returns to its default. */
export function takeLink(given: URLSearchParams): void {
  take(rowsOfView(kindOfView(given.get("view"))), given);
  for (const [name, value] of given) {
    const row = rows.find((known) => known.name === name);
    if (!row) showNote(`The link has a setting "${name}" that this page does not know.`);
    else if (!row.allows(value)) showNote(`The link's ${name} cannot be "${value}", so its default is used.`);
  }
}

/** The text of each row whose changes Back undoes. */
const lasting = (): Map<string, string | undefined> =>
  new Map(rows.filter((row) => !row.transient).map((row) => [`${row.about} ${row.name}`, row.text()]));

/** A frame shares its host's history, where Back belongs to the host. */
const isEmbedded = (): boolean => self !== top;

/** Gives the address to `open` now and on Back and Forward, and keeps it up to date. */
export function followLink(open: (given: URLSearchParams) => void): void {
  const writer = new HistoryWriter();
  let recorded = lasting();
  /** Only a change that follows user input adds a history entry. Otherwise Back could never get past it. */
  let hasActed = false;
  /** The `pointerdown` of the drag in progress. A whole drag is one history entry, even if it pauses. */
  let press: Event | undefined;
  let control: EventTarget | null = null;
  let step: { names: string; at: number; press?: Event; control?: EventTarget | null } = { names: "", at: 0 };

  const record = (): void => {
    const [address, before, now] = [`#${linkText()}`, recorded, lasting()];
    const names = [...now.keys()].filter((name) => before.get(name) !== now.get(name)).join();
    const isByUser = names !== "" && (hasActed || (press !== undefined && press === step.press));
    // Each change of view or data is a step, so that a reload never shows the one before.
    const isQuickRepeat =
      names === step.names &&
      control === step.control &&
      performance.now() - step.at <= QUIET_MILLISECONDS &&
      !/ (view|data)(,|$)/.test(names);
    const continues = (press !== undefined && press === step.press) || isQuickRepeat;
    recorded = now;
    if (isByUser) step = { names, at: performance.now(), press, control };
    hasActed &&= names === "";
    if (isByUser && !continues && !isEmbedded()) writer.push(address);
    else writer.replace(address, names !== "" && !(isByUser && continues));
  };
  const read = (): void => {
    writer.discard();
    hasActed = false;
    step = { names: "", at: 0 };
    open(new URLSearchParams(location.hash.slice(1)));
    queueMicrotask(record);
  };

  read();
  // `popstate` fires before `hashchange`, and a write between the two would change the wrong history entry.
  addEventListener("popstate", () => writer.discard());
  addEventListener("hashchange", read);
  const noteAct = (event: Event): void => {
    hasActed = true;
    control = event.target;
  };
  for (const name of ACTS) addEventListener(name, noteAct, { capture: true });
  for (const name of ["pointerdown", "pointerup", "pointercancel", "keydown"])
    addEventListener(name, (event) => (press = name === "pointerdown" ? event : undefined), {
      capture: true,
    });
  effect(() => {
    linkText();
    // Deferred until the other effects have reacted to this change.
    queueMicrotask(record);
  });
}
