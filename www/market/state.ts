// What is chosen in Market and Timeline. The link holds times, which stay valid when the window changes.
import { type Signal, computed } from "@preact/signals";
import { graphs, prices } from "../data/current";
import { type Codec, anyText, camera, flag, oneOf, whole } from "../state/codecs";
import { type RowOptions, linked, view } from "../state/link";
import { shapes } from "../state/settings";
import type { Marks, Shape, TimelineInfo } from "../wasm/lsek";

export type UserEvent = NonNullable<Marks["events"]>[number];

export const DEFAULT_SHAPES: Shape[] = ["triangle"];

const transient = true;
const isOfGraphs = (): boolean => view.value === "timeline";

/** The dataset on view. */
export const data = computed(() => (isOfGraphs() ? graphs.value : prices.value));
export const info = computed(
  (): TimelineInfo =>
    data.value?.timeline ??
    (isOfGraphs()
      ? { source: "graphs", step: "step", node: "node" }
      : { source: "correlations", step: "day", node: "stock" }),
);

/** A row of the link that each of the two views has for its own dataset. */
function ofDataset<T>(
  name: string,
  codec: Codec<T>,
  options?: RowOptions,
): Pick<Signal<T | undefined>, "value" | "peek"> {
  const ofPrices = linked(name, codec, undefined, { ...options, about: "prices" });
  const ofGraphs = linked(name, codec, undefined, { ...options, about: "graphs", when: isOfGraphs });
  const row = (): Signal<T | undefined> => (isOfGraphs() ? ofGraphs : ofPrices);
  return {
    get value() {
      return row().value;
    },
    set value(next) {
      row().value = next;
    },
    peek: () => row().peek(),
  };
}

/** `Date` takes 30 February for a day in March, so a date must come back as it went in. */
export const isDate = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;

const isNumber = (text: string): boolean => /^-?\d+(\.\d+)?$/.test(text);

/** A date, a date and time, or a plain number. */
export const isTime = (text: string): boolean =>
  isNumber(text) || isDate(text.replace(/T([01]\d|2[0-3]):[0-5]\d(:[0-5]\d(\.\d{1,3})?)?$/, ""));

/** Dates and times are written so that they sort as text. */
export const isBefore = (a: string, b: string): boolean =>
  isNumber(a) && isNumber(b) ? Number(a) < Number(b) : a < b;

const time: Codec<string> = { read: (text) => (isTime(text) ? text : undefined), write: String };

/** `FROM,TO`, or one date for both. */
const range: Codec<[string, string]> = {
  read(text) {
    const [from = "", to = from, ...more] = text.split(",");
    return isTime(from) && isTime(to) && !isBefore(to, from) && more.length === 0 ? [from, to] : undefined;
  },
  write: ([from, to]) => (from === to ? from : `${from},${to}`),
};

/** `RANGE:NAME` for each, between semicolons. */
const eventList: Codec<UserEvent[]> = {
  read(text) {
    const read = text.split(";").map((part) => {
      const [, dates = "", name = ""] = /^([^:]*):(.+)$/.exec(part) ?? [];
      const ends = range.read(dates);
      return ends?.every(isDate) ? { name, from: ends[0], to: ends[1] } : undefined;
    });
    return read.every((event) => event !== undefined) ? read : undefined;
  },
  write: (all) => all.map(({ name, from, to }) => `${range.write([from, to])}:${name}`).join(";"),
};

/** Undefined stands for the market's default day, the days round it, and the whole history. */
export const day = ofDataset("day", time, { transient });
export const brush = ofDataset("brush", range, { transient });
export const span = ofDataset("span", range, { transient });

export const events = linked<UserEvent[]>("events", eventList, []);
export const knownEvents = linked("known-events", flag, true);
/** Undefined colours prices by time, and other data by regime. */
export const pathColour = linked("path-colour", oneOf(["time", "regime"]), undefined);
export const log = linked("log", flag, false);
export const edgeCurve = linked("edge-curve", flag, false);

export const matrix = linked("matrix", flag, false);
/** The highlight on the day's network: its shape (by default the first chosen), root and occurrence. */
export const lit = linked("lit", oneOf(shapes.map((card) => card.shape)), undefined);
export const stock = ofDataset("stock", anyText);
export const occurrence = ofDataset("day-occurrence", whole(1), { transient });

export const dayCamera = ofDataset("day-camera", camera, { transient });
export const pathCamera = ofDataset("path-camera", camera, { transient });
