import type { JSX } from "preact";
import { graphs } from "../data/current";
import { useAnswer } from "../engine/useAnswer";
import { Pane } from "../parts/Pane";
import { Figure } from "../parts/plot/Figure";
import { hovered, showGraph, withPair } from "../selection/state";

export function GramPane({ chosen }: { chosen: number | undefined }): JSX.Element {
  const data = graphs.value;
  const gram = useAnswer(data, "gramFigure", []);
  return (
    <Pane id="gram" title="Gram matrix" stale={gram.stale}>
      <div class="with-aside">
        <Figure
          figure={gram.value?.figure}
          title="Gram matrix heat map"
          view={{ selected: withPair(chosen), hovered: hovered.value }}
          onHover={(items) => (hovered.value = items)}
          onPick={(pick) => {
            const [first, second] = pick?.items.map((index) => data?.numbers[index]) ?? [];
            if (first !== undefined) showGraph(first, second);
          }}
        />
        <p class="caption">{gram.value && `${gram.value.caption} Click a cell to open its pair.`}</p>
      </div>
    </Pane>
  );
}
