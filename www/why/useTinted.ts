import { computed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { node, shape } from "../selection/state";
import { type FigureData, type Tints, withTints } from "../wasm/lsek";

/** Graphlets glow under the tints only once the user has picked some. */
export const isLit = computed(() => (shape.value ?? node.value) !== undefined);

/** A graph's drawing with its nodes coloured by their pushes. */
export function useTinted(figure: FigureData | undefined, tints: Tints | undefined): FigureData | undefined {
  const lit = isLit.value;
  return useMemo(() => (figure && tints ? withTints(figure, tints, lit) : figure), [figure, tints, lit]);
}
