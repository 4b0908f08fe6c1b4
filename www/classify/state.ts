// What is chosen in Classify.
import { batch, computed, effect } from "@preact/signals";
import { graphs, slots } from "../data/current";
import { isOwn } from "../data/library";
import { type Codec, oneOf } from "../state/codecs";
import { linked, view } from "../state/link";
import { setting } from "../state/settings";
import type { Method } from "../wasm/lsek";

const { control } = setting("method").spec;
/** Every method with its meaning, in the order that figures number them. */
export const METHODS = (control.kind === "one" ? control.choices : []).map(({ value, meaning }) => ({
  method: value as Method,
  meaning,
}));

const names = METHODS.map(({ method }) => method);
const someMethods: Codec<Method[]> = {
  read(text) {
    const words = text.split(",").filter(Boolean);
    return words.every(oneOf(names).read) ? names.filter((name) => words.includes(name)) : undefined;
  },
  write: (methods) => methods.join(","),
};

const FOR_SAMPLES: Method[] = ["lsek", "lsek-context", "counts", "wl", "sp"];
const FOR_OWN_DATA: Method[] = ["lsek", "lsek-multiscale"];

const ticked = linked<Method[]>("methods", someMethods, undefined);
/** The methods that Run scores. */
export const chosen = computed(() => ticked.value ?? FOR_SAMPLES);

export function switchMethod(method: Method): void {
  ticked.value = names.filter((name) => chosen.value.includes(name) !== (name === method));
}

/** The method and protocol that an export of its results records. */
export const madeWith = (method: string): Record<string, string> => ({
  method,
  protocol: setting("protocol").text.value,
});

/** The method whose details are shown. Explore uses the same setting. */
export const focused = setting("method").text;

// The user's own data, and any set with a numeric target, starts with `lsek-multiscale` focused.
effect(() => {
  const dataset = slots.graphs.selected.value;
  if (view.value !== "classify" || ticked.value !== undefined || !dataset) return;
  if (!isOwn(dataset) && graphs.value?.target === undefined) return;
  batch(() => {
    ticked.value = FOR_OWN_DATA;
    if (focused.peek() === "lsek") focused.value = "lsek-multiscale";
  });
});
