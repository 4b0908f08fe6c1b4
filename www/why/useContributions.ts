import { computed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { node, shape } from "../selection/state";
import { type FigureData, type NodeContributions, withContributions } from "../wasm/lsek";

/** With contributions shown, graphlets are highlighted only once the user has picked some. */
export const isLit = computed(() => (shape.value ?? node.value) !== undefined);

/** A graph's drawing with its nodes coloured by their pushes. */
export function useContributions(
  figure: FigureData | undefined,
  contributions: NodeContributions | undefined,
): FigureData | undefined {
  const lit = isLit.value;
  return useMemo(
    () => (figure && contributions ? withContributions(figure, contributions, lit) : figure),
    [figure, contributions, lit],
  );
}
