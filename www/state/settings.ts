// The settings that Rust defines, each as a row of the link that holds its text.
import { type ReadonlySignal, type Signal, computed } from "@preact/signals";
import { tryOrUndefined } from "../base/failure";
import "../base/modules";
import { type Changes, type MethodCard, type SettingSpec, catalogue, checkSetting } from "../wasm/lsek";
import { type Codec, whole } from "./codecs";
import { KINDS, type Kind, linked } from "./link";

const { settings: specs, shapes, methods } = catalogue();
export { methods, shapes, specs };

export function methodCard(name: string): MethodCard {
  const card = methods.find(({ method }) => method === name);
  if (!card) throw new Error(`there is no method named ${name}`);
  return card;
}

const READING_GROUP: Record<Kind, string> = { graphs: "Reading", prices: "PriceReading" };

export const settingCodec = (name: string): Codec<string> => ({
  read: (text) => tryOrUndefined(() => checkSetting(name, text)),
  write: String,
});

const rows = new Map(
  specs.map((spec) => {
    // A split, a learner or a step that suits one dataset may not suit the next.
    const about = ["TrainingParams", "StepParams"].includes(spec.group)
      ? "graphs"
      : KINDS.find((kind) => READING_GROUP[kind] === spec.group);
    return [
      spec.name,
      { spec, text: linked<string>(spec.name, settingCodec(spec.name), spec.default, { about }) },
    ];
  }),
);

export function setting(name: string): { spec: SettingSpec; text: Signal<string> } {
  const row = rows.get(name);
  if (!row) throw new Error(`there is no setting named ${name}`);
  return row;
}

/** The settings off their defaults, of the groups that `wanted` accepts. */
export function changesIn(wanted: (group: string) => boolean): Changes {
  const changed = [...rows.values()].filter(
    ({ spec, text }) => wanted(spec.group) && text.value !== spec.default,
  );
  return Object.fromEntries(changed.map(({ spec, text }) => [spec.name, text.value]));
}

/** The settings that say how a dataset of this kind is read. Their values are that dataset's choices. */
export const readingSpecs = (kind: Kind): SettingSpec[] =>
  specs.filter(({ group }) => group === READING_GROUP[kind]);

export const readingChanges = (kind: Kind): Changes => changesIn((group) => group === READING_GROUP[kind]);

/** Keeps the valid reading choices that differ from their defaults, in canonical order and spelling. */
export function choicesAmong(kind: Kind, values: Changes): Changes {
  const choices = readingSpecs(kind).flatMap((spec) => {
    const text =
      values[spec.name] === undefined ? undefined : settingCodec(spec.name).read(values[spec.name] ?? "");
    return text === undefined || text === spec.default ? [] : [[spec.name, text]];
  });
  return Object.fromEntries(choices);
}

/** The changed settings that requests carry. Reading settings are left out: they reopen the dataset. */
export const changes: ReadonlySignal<Changes> = computed(() =>
  changesIn((group) => !Object.values(READING_GROUP).includes(group)),
);

/** How many workers compute at once. */
export const workers = linked("workers", whole(1, 64), Math.min(navigator.hardwareConcurrency || 2, 8));
