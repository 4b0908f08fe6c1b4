import { setting, shapes } from "../state/settings";
import { type Shape, checkSetting } from "../wasm/lsek";

export const TWELVE = shapes.filter((card) => card.isDefault).map((card) => card.shape);

/** The shapes that are switched on, where `defaults` are those that `auto` stands for. */
export function shapesOn(defaults: Shape[]): Shape[] {
  const text = setting("shapes").text.value;
  return text === "auto" ? defaults : (text.split(",") as Shape[]);
}

/** Switches a shape on or off. The last one stays on. */
export function switchShape(shape: Shape, defaults: Shape[]): void {
  const on = shapesOn(defaults);
  const next = on.includes(shape) ? on.filter((other) => other !== shape) : [...on, shape];
  if (next.length === 0) return;
  const text = checkSetting("shapes", next.join(","));
  setting("shapes").text.value = text === defaults.join(",") ? "auto" : text;
}
