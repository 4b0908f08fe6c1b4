import { useMemo } from "preact/hooks";
import { graphs } from "../../data/current";
import { useAnswer } from "../../engine/useAnswer";
import { members, memberSet, onlySelected } from "../../selection/state";
import { setting } from "../../state/settings";
import { isFiltered, query } from "./state";

export interface Listing {
  /** The indices of the graphs in the table, in its order. Undefined until they are known. */
  listed: number[] | undefined;
  /** Those that stand out on the map: the selected graphs that pass the filter. Undefined where all do. */
  standingOut: number[] | undefined;
  stale: boolean;
}

/** The filter acts on the map too, so it runs even while the table is out of sight. */
export function useListing(isShown: boolean): Listing {
  const changes = { shapes: setting("shapes").text.value };
  const isNeeded = isShown || isFiltered.value;
  const { value, stale } = useAnswer(graphs.value, "listGraphs", isNeeded ? [query.value] : undefined, {
    changes,
  });
  const lists = useMemo(() => {
    const passing = value && [...value];
    const selected = members.value.length > 0 ? members.value : undefined;
    const both = selected && passing?.filter((index) => memberSet.value.has(index));
    return {
      listed: (onlySelected.value ? both : undefined) ?? passing,
      standingOut: isFiltered.value ? (both ?? passing) : selected,
    };
  }, [value, members.value, onlySelected.value, isFiltered.value]);
  return { ...lists, stale };
}
