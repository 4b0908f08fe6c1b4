// What is chosen in Classify.
import { type Codec, oneOf } from "../state/codecs";
import { linked } from "../state/link";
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

/** The methods that Run scores. */
export const chosen = linked<Method[]>("methods", someMethods, [
  "lsek",
  "lsek-context",
  "counts",
  "wl",
  "sp",
]);

export function switchMethod(method: Method): void {
  chosen.value = names.filter((name) => chosen.value.includes(name) !== (name === method));
}

/** What an export of a method's results says that they were made with. */
export const madeWith = (method: string): Record<string, string> => ({
  method,
  protocol: setting("protocol").text.value,
});

/** The method that is looked at closely, here as in Explore. */
export const focused = setting("method").text;
