// Which graphs the table lists, and in what order.
import { batch, computed } from "@preact/signals";
import { graphs } from "../../data/current";
import { type Codec, anyText, flag, numbers, oneOf } from "../../state/codecs";
import { linked } from "../../state/link";
import { shapes } from "../../state/settings";
import type { ListQuery } from "../../wasm/lsek";

const options = { about: "graphs", transient: true } as const;

const bound: Codec<number> = { read: (text) => numbers(0).read(text)?.[0], write: String };

export const search = linked("find", anyText, "", options);
/** The name of a class, and that of a root's label. Empty stands for any. */
export const ofClass = linked("of-class", anyText, "", options);
export const hasShape = linked("has", oneOf(shapes.map((card) => card.shape)), undefined, options);
export const hasRoot = linked("has-root", anyText, "", options);
/** The key of a numeric field, and its bounds. */
export const rangeKey = linked("range", anyText, "nodes", options);
export const rangeMin = linked("min", bound, undefined, options);
export const rangeMax = linked("max", bound, undefined, options);
/** The key of a field, after a minus for descending order. Empty is the order of the files, or of the search. */
export const sort = linked("sort", anyText, "", options);
export const isGallery = linked("gallery", flag, false, { transient: true });

const indexIn = (names: string[] | undefined, name: string): number | undefined =>
  names?.includes(name) && name !== "" ? names.indexOf(name) : undefined;

export const sortKey = computed(() => sort.value.replace(/^-/, ""));
export const isDescending = computed(() => sort.value.startsWith("-"));

export const query = computed((): ListQuery => {
  const [min, max] = [rangeMin.value, rangeMax.value];
  return {
    search: search.value,
    class: indexIn(graphs.value?.classes, ofClass.value),
    range: (min ?? max) === undefined ? undefined : { key: rangeKey.value, min, max },
    shape: hasShape.value,
    root: indexIn(graphs.value?.labels, hasRoot.value),
    sort: sortKey.value || undefined,
    descending: isDescending.value,
  };
});

export const isFiltered = computed(
  () =>
    search.value.trim() !== "" || (query.value.class ?? query.value.range ?? query.value.shape) !== undefined,
);

export function clearFilter(): void {
  batch(() => {
    search.value = ofClass.value = hasRoot.value = "";
    hasShape.value = rangeMin.value = rangeMax.value = undefined;
  });
}

/** Sorts by a field, and the other way round if it is sorted so already. */
export function sortBy(key: string): void {
  sort.value = sort.peek() === key ? `-${key}` : key;
}
