// Whether a network is drawn with its occurrences lit or with its nodes' counts.
import type { JSX } from "preact";
import { Segments } from "../../parts/Segments";
import { nodeStyle } from "../state";

export function NodeStyle(): JSX.Element {
  return (
    <Segments
      label="What the drawing shows"
      value={nodeStyle.value}
      options={[
        ["occurrences", "Occurrences", "Light the occurrences of the chosen shape"],
        ["counts", "Node counts", "Colour and size each node by how many of them it roots"],
      ]}
      onChange={(style) => (nodeStyle.value = style)}
    />
  );
}
