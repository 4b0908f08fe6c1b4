// The figures' own marks, for use in text and tables.
import type { JSX } from "preact";
import { dark } from "../state/page";
import { shapes } from "../state/settings";
import { type GraphInfo, type Shape, swatch } from "../wasm/lsek";

export function ShapeIcon({ shape }: { shape: Shape }): JSX.Element {
  const card = shapes.find((known) => known.shape === shape);
  return (
    <svg class="shape-icon" viewBox="0 0 32 32" aria-hidden="true">
      <path class="edges" d={card?.edges} />
      <path class="nodes" d={card?.nodes} />
      <path class="root" d={card?.root} />
    </svg>
  );
}

/** The marker of a class, or of any other group. */
export function Swatch({ group }: { group: number }): JSX.Element {
  const { path, colour } = swatch(group, dark.value);
  return (
    <svg class="swatch" viewBox="0 0 14 14" aria-hidden="true">
      <path d={path} fill={colour} />
    </svg>
  );
}

export function ClassChip({ about }: { about: Pick<GraphInfo, "class" | "className"> }): JSX.Element | null {
  if (about.class === undefined) return null;
  return (
    <span class="chip">
      <Swatch group={about.class} />
      {about.className}
    </span>
  );
}
