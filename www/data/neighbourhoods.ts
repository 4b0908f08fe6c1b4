// A single network, which can be cut into a graph round each node.
import { batch } from "@preact/signals";
import type { Opened } from "../engine/client";
import { setting } from "../state/settings";

export const isOneNetwork = (opened: Opened | undefined): boolean =>
  opened?.kind === "graphs" && opened.numbers.length === 1;

/** The classes of a network's nodes are not those of the network, so any choice of them is dropped. */
export function cutNeighbourhoods(radius: string): void {
  batch(() => {
    const { text } = setting("neighbourhoods");
    if ((text.peek() === "0") !== (radius === "0")) {
      for (const name of ["label", "class", "class-names"])
        setting(name).text.value = setting(name).spec.default;
    }
    text.value = radius;
  });
}
