import { checkSetting } from "../base/wasm";
import { setting, shapes } from "../state/settings";
import type { Shape } from "../wasm/lsek";

export const TWELVE = shapes.filter((card) => card.usual).map((card) => card.shape);

/** The shapes that are switched on, where `usual` are those that `auto` stands for. */
export function shapesOn(usual: Shape[]): Shape[] {
  const text = setting("shapes").text.value;
  return text === "auto" ? usual : (text.split(",") as Shape[]);
}

/** Switches a shape on or off. The last one stays on. */
export function switchShape(shape: Shape, usual: Shape[]): void {
  const on = shapesOn(usual);
  const next = on.includes(shape) ? on.filter((other) => other !== shape) : [...on, shape];
  if (next.length === 0) return;
  const text = checkSetting("shapes", next.join(","));
  setting("shapes").text.value = text === usual.join(",") ? "auto" : text;
}
