// A single network, which can be cut into a graph round each node.
import type { Opened } from "../engine/client";
import { setting } from "../state/settings";
import type { Changes } from "../wasm/lsek";
import { CLASS_NAMES, changeReading } from "./choices";

export const isOneNetwork = (opened: Opened | undefined): boolean =>
  opened?.kind === "graphs" && opened.numbers.length === 1;

/** The classes of a network's nodes are not those of the network, so any choice of them is dropped. */
export function cutNeighbourhoods(radius: string): void {
  const change = ({ neighbourhoods = "0" }: Changes): Changes => {
    const dropped =
      (neighbourhoods === "0") === (radius === "0")
        ? []
        : ["label", "class", "target", "class-threshold", CLASS_NAMES];
    return {
      ...Object.fromEntries(dropped.map((name) => [name, setting(name).spec.default])),
      neighbourhoods: radius,
    };
  };
  changeReading(change);
}
