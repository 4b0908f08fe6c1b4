// What the maps' colours show. The menu is made from the same choice as the picture, so the two always agree.
import { canLearn } from "../data/targets";
import type { Opened } from "../engine/client";
import type { Option } from "../parts/Picker";
import { colour } from "../selection/state";
import type { ColourBy, GraphView } from "../wasm/lsek";

const COLUMN = "column:";

export function colourOptions(data: Opened | undefined): Option[] {
  const target = data?.fields.find(({ key }) => key === "class" || key === "value")?.title;
  return [
    ["class", target === undefined ? "One colour" : `Colour by ${target}`],
    ...(canLearn(data) ? [["held-out", "Colour by held-out error"] satisfies Option] : []),
    ["size", "Colour by size"],
    ["entropy", "Colour by chosen cell"],
    ...(data?.columns ?? [])
      .filter((name) => name !== target)
      .map((name): Option => [COLUMN + name, `Colour by ${name}`]),
  ];
}

/** The link's colouring, or the default if the data has no such thing. */
export const chosenColour = (data: Opened | undefined): string =>
  colourOptions(data).some(([value]) => value === colour.value) ? colour.value : "class";

/** Undefined while it waits to learn which cell is lit in `shown`. */
export function colouringOf(data: Opened | undefined, shown: GraphView | undefined): ColourBy | undefined {
  const chosen = chosenColour(data);
  if (chosen.startsWith(COLUMN)) return { by: "column", name: chosen.slice(COLUMN.length) };
  if (chosen === "size" || chosen === "held-out") return { by: chosen };
  if (chosen !== "entropy") return { by: "class" };
  const focus = shown?.highlight.focus;
  return (
    focus && { by: "entropy", shape: focus.shape, label: focus.label ?? shown?.table.rows[0]?.label ?? 0 }
  );
}
