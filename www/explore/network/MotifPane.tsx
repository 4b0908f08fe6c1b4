// A network's counts against those of rewired copies.
import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { graphs } from "../../data/current";
import { useAnswer } from "../../engine/useAnswer";
import { ShapeIcon } from "../../parts/marks";
import { Pane } from "../../parts/Pane";
import { Figure } from "../../parts/plot/Figure";
import * as state from "../../selection/state";
import { changesIn, setting } from "../../state/settings";
import type { Shape } from "../../wasm/lsek";
import "./network.css";

/** The groups of settings that the copies depend on, besides the shapes. */
export const REWIRING_GROUPS = ["RewiringParams", "Seed"];

function light(shape: Shape | undefined): void {
  if (!shape) return;
  batch(() => {
    state.shape.value = shape;
    state.root.value = undefined;
    state.occurrence.value &&= 1;
  });
}

export function MotifPane({ lit }: { lit: Shape | undefined }): JSX.Element {
  const changes = changesIn((group) => group === "ShapeParams" || REWIRING_GROUPS.includes(group));
  const { value, stale, failure } = useAnswer(graphs.value, "motifs", [state.graph.value], { changes });
  const shown = failure === undefined ? value : undefined;
  const rows = shown?.rows ?? [];
  const copies = Number(setting("copies").text.value).toLocaleString("en");
  return (
    <Pane id="motifs" title="Motifs" stale={stale}>
      <div class="motifs">
        <p class="caption">
          Is a shape more common than chance? Its count
          {state.edits.value !== undefined && " before your edits"} is compared with {copies} rewired copies,
          in which each node keeps its number of neighbours. <b>z</b> is the difference in standard
          deviations, and is grey within ±2. The bars are scaled so that networks of any size compare. Shapes
          of up to four nodes count only where they have no further edge.
        </p>
        <Figure
          figure={shown?.figure}
          title="Significance profile"
          unfinished={stale}
          view={{ selected: rows.flatMap(({ shape }, item) => (shape === lit ? [item] : [])) }}
          onPick={(pick) => light(rows[pick?.items[0] ?? -1]?.shape)}
        />
        {shown && (
          <div class="motif-scores">
            <table aria-label="Counts against chance">
              <thead>
                <tr>
                  <th scope="col">Shape</th>
                  <th scope="col">Count</th>
                  <th scope="col">By chance</th>
                  <th scope="col">z</th>
                </tr>
              </thead>
              <tbody>
                {rows.map(({ shape, count, expected, z }) => (
                  <tr key={shape}>
                    <th scope="row">
                      <button class="quiet" aria-pressed={shape === lit} onClick={() => light(shape)}>
                        <ShapeIcon shape={shape} />
                        {shape}
                      </button>
                    </th>
                    <td>{count}</td>
                    <td>{expected}</td>
                    <td title={z === "–" ? "Every copy has the same count" : undefined}>{z}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
        )}
      </div>
    </Pane>
  );
}
