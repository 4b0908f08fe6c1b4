import type { JSX } from "preact";
import { graphs } from "../data/current";
import { useAnswer } from "../engine/useAnswer";
import { Pane } from "../parts/Pane";
import { useRowWindow } from "../parts/useRowWindow";
import { readyGraphRef, select } from "../selection/state";
import { neighbourCount } from "./state";
import { Card, Cards } from "./Thumbnail";

export function NeighbourPane(): JSX.Element {
  const [data, centre] = [graphs.value, readyGraphRef.value];
  // A graph that cannot be compared has said so in its own pane.
  const { value, stale, failure } = useAnswer(data, "neighbours", centre && [centre, neighbourCount.value], {
    quiet: true,
  });
  const list = failure ? [] : (value?.list ?? []);
  const window = useRowWindow(list.length, 6.25, 7.25);
  return (
    <Pane id="neighbours" title="Nearest" stale={stale}>
      <p class="hint">
        <input
          type="number"
          aria-label="How many neighbours"
          min={1}
          value={neighbourCount.value}
          onChange={({ currentTarget }) => {
            const typed = Math.min(Math.round(currentTarget.valueAsNumber), data?.numbers.length ?? 1);
            if (typed >= 1) neighbourCount.value = typed;
            currentTarget.value = String(neighbourCount.value);
          }}
        />{" "}
        by {value?.measure ?? "similarity"}
      </p>
      <Cards label="Nearest neighbours" window={window}>
        {window.positions.map((position) => {
          const neighbour = list[position];
          return (
            neighbour && (
              <Card
                key={neighbour.index}
                index={neighbour.index}
                position={position}
                tabStop={window.tabStop}
                figure={[neighbour.value, value?.measure ?? ""]}
              />
            )
          );
        })}
      </Cards>
      <button
        class="link"
        disabled={list.length === 0}
        onClick={() => select(list.map(({ index }) => index))}
      >
        Select these
      </button>
    </Pane>
  );
}
