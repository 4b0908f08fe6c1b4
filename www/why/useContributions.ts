import { computed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { node, shape } from "../selection/state";
import {
  type FigureData,
  type NodeContributions,
  type RankedEntry,
  withContributions,
  withFragment,
} from "../wasm/lsek";
import { chosenReason } from "./subject";

/** With contributions shown, graphlets are highlighted only once the user has picked some. */
export const isLit = computed(() => (shape.value ?? node.value) !== undefined);

/** The chosen fragment, if it was found in the graph with this number. */
export const reasonIn = (number: number | undefined): RankedEntry | undefined =>
  chosenReason.value?.example.number === number ? chosenReason.value : undefined;

/** A graph's drawing with its nodes coloured by their contributions, and with the chosen fragment lit. */
export function useContributions(
  figure: FigureData | undefined,
  contributions: NodeContributions | undefined,
  number?: number,
): FigureData | undefined {
  const [lit, reason] = [isLit.value, reasonIn(number)];
  return useMemo(() => {
    const coloured = figure && contributions ? withContributions(figure, contributions, lit) : figure;
    return coloured && reason ? withFragment(coloured, reason.example) : coloured;
  }, [figure, contributions, lit, reason]);
}
