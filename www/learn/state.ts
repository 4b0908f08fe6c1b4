// Where the reader is, and how each figure is set. None of it touches the other views' settings.
import type { Signal } from "@preact/signals";
import { TWELVE } from "../parts/shapeSwitches";
import { type Codec, camera as cameraCodec, oneOf, whole } from "../state/codecs";
import { linked, view } from "../state/link";
import { setting, settingCodec } from "../state/settings";

const options = { transient: true, when: () => view.value === "learn" };

const row = <T>(name: string, codec: Codec<T>, fallback: T): Signal<T> =>
  linked(`learn-${name}`, codec, fallback, options);

/** The article's own copy of a setting. */
const own = (name: string): Signal<string> => row(name, settingCodec(name), setting(name).spec.default);

export const SECTIONS = [
  "graphlets",
  "counting",
  "entropy",
  "kernel",
  "kpca",
  "svm",
  "trick",
  "refinement",
  "scales",
  "markets",
  "findings",
] as const;
export type SectionId = (typeof SECTIONS)[number];

/** Undefined at the top of the article. */
export const section = linked("section", oneOf(SECTIONS), undefined, options);

export const MOLECULE_COUNT = 188;
const molecule = whole(1, MOLECULE_COUNT);

export const isomerRow = row("isomers", whole(0, 5), 0);

export const counted = row("graph", molecule, 1);
export const shape = row("shape", oneOf(TWELVE), "cycle6");
/** The root's label, by its number. */
export const root = row("root", whole(0, 6), 0);
export const occurrence = linked("learn-occurrence", whole(1), undefined, options);

export const depth = own("depth");
export const beta = own("beta");
export const MAX_COUNT = 200;
export const count = row("count", whole(1, MAX_COUNT), 18);

export const first = row("first", molecule, 1);
export const second = row("second", molecule, 2);

export const mapped = row("chosen", molecule, 1);
export const gammaFactor = own("gamma-factor");
export const colour = row("colour", oneOf(["class", "size"]), "class");
export const camera = linked("learn-camera", cameraCodec, undefined, options);

export const COSTS = ["0.1", "0.3", "1", "3", "10", "30", "100", "300", "1000"] as const;
export const cost = row("cost", oneOf(COSTS), "10");

export const lift = row("lift", whole(0, 100), 100);

export const toyPair = row("toys", oneOf(["trees", "rings"]), "trees");
export const ROUNDS = 3;
export const round = row("round", whole(0, ROUNDS), 1);

export const scaledFirst = row("left", molecule, 1);
export const scaledSecond = row("right", molecule, 44);

/** A window's number; undefined for Black Monday. */
export const day = linked("learn-window", whole(0), undefined, options);
