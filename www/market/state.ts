// What is chosen in Market. Days stand in the link as dates, so that they outlast a change of window.
import { type Codec, anyText, camera, flag, oneOf, whole } from "../state/codecs";
import { linked } from "../state/link";
import { shapes } from "../state/settings";
import type { Extras, Shape } from "../wasm/lsek";

export type UserEvent = Extras["events"][number];

export const DEFAULT_SHAPES: Shape[] = ["triangle"];

const about = "prices";
const transient = true;

/** `Date` takes 30 February for a day in March, so a date must come back as it went in. */
export const isDate = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;

const date: Codec<string> = { read: (text) => (isDate(text) ? text : undefined), write: String };

/** `FROM,TO`, or one date for both. */
const range: Codec<[string, string]> = {
  read(text) {
    const [from = "", to = from, ...more] = text.split(",");
    return isDate(from) && isDate(to) && from <= to && more.length === 0 ? [from, to] : undefined;
  },
  write: ([from, to]) => (from === to ? from : `${from},${to}`),
};

/** `RANGE:NAME` for each, between semicolons. */
const eventList: Codec<UserEvent[]> = {
  read(text) {
    const read = text.split(";").map((part) => {
      const [, dates = "", name = ""] = /^([^:]*):(.+)$/.exec(part) ?? [];
      const ends = range.read(dates);
      return ends && { name, from: ends[0], to: ends[1] };
    });
    return read.every((event) => event !== undefined) ? read : undefined;
  },
  write: (all) => all.map(({ name, from, to }) => `${range.write([from, to])}:${name}`).join(";"),
};

/** Undefined stands for the market's default day, the days round it, and the whole history. */
export const day = linked("day", date, undefined, { about, transient });
export const brush = linked("brush", range, undefined, { about, transient });
export const span = linked("span", range, undefined, { about, transient });

export const events = linked<UserEvent[]>("events", eventList, []);
export const log = linked("log", flag, false);
export const edgeCurve = linked("edge-curve", flag, false);

export const matrix = linked("matrix", flag, false);
/** What is lit on the day's network: a shape, by default the first chosen; its root's ticker; which one. */
export const lit = linked("lit", oneOf(shapes.map((card) => card.shape)), undefined);
export const stock = linked("stock", anyText, undefined, { about });
export const occurrence = linked("day-occurrence", whole(1), undefined, { about, transient });

export const dayCamera = linked("day-camera", camera, undefined, { about, transient });
export const pathCamera = linked("path-camera", camera, undefined, { about, transient });
