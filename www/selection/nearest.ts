import { graphs } from "../data/current";
import { ask } from "../engine/client";
import { report } from "../state/messages";
import { graph } from "./state";

/** Calls back with the number of the chosen graph's nearest neighbour, unless another is chosen meanwhile. */
export function withNearest(use: (number: number) => void): void {
  const [data, number] = [graphs.peek(), graph.peek()];
  if (!data) return;
  ask(data, "neighbours", [{ number }, 1]).then(({ list }) => {
    const nearest = data.numbers[list[0]?.index ?? -1];
    if (nearest !== undefined && data === graphs.peek() && number === graph.peek()) use(nearest);
  }, report);
}
