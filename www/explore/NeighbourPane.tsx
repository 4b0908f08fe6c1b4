import type { JSX } from "preact";
import { graphs } from "../data/current";
import { useAnswer } from "../engine/useAnswer";
import { Swatch } from "../parts/marks";
import { Pane } from "../parts/Pane";
import { Figure } from "../parts/plot/Figure";
import { graph, hovered, showGraph } from "../selection/state";

const COUNT = 3;

export function NeighbourPane(): JSX.Element {
  const neighbours = useAnswer(graphs.value, "neighbours", [graph.value, COUNT]);
  return (
    <Pane
      id="neighbours"
      title="Nearest neighbours"
      tools={<small>by similarity</small>}
      stale={neighbours.stale}
    >
      <ol class="neighbours">
        {neighbours.value?.map(({ about, similarity, figure }) => {
          const name = about.name ?? `Graph ${about.number}`;
          const words = [name, `${similarity} similarity`, about.className].filter(Boolean).join(", ");
          return (
            <li>
              <button
                aria-label={words}
                title={words}
                onClick={() => showGraph(about.number)}
                onPointerEnter={() => (hovered.value = [about.index])}
                onPointerLeave={() => (hovered.value = [])}
              >
                <Figure still figure={figure} title={name} />
                <span>
                  {about.class !== undefined && <Swatch group={about.class} />}
                  <b>
                    {about.name === undefined && <i>Graph </i>}
                    {about.name ?? about.number}
                  </b>
                </span>{" "}
                <small>{similarity}</small>
              </button>
            </li>
          );
        })}
      </ol>
    </Pane>
  );
}
