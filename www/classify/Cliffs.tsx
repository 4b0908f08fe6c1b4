import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { graphs } from "../data/current";
import type { Opened } from "../engine/client";
import { useAnswer } from "../engine/useAnswer";
import { useExport } from "../parts/exports";
import { showGraph } from "../selection/state";
import { focused } from "./state";

/** Comparing more graphs than this takes long enough to wait for a click. */
const COMPARED_UNASKED = 2000;

/** The most similar pairs that disagree, which chemists call activity cliffs. */
export function Cliffs(): JSX.Element {
  const data = graphs.value;
  const [askedOf, setAskedOf] = useState<Opened>();
  const waits = (data?.numbers.length ?? 0) > COMPARED_UNASKED && askedOf !== data;
  const { value, failure, stale } = useAnswer(data, "cliffs", waits ? undefined : [], { quiet: true });
  useExport(
    value && {
      title: "Similar pairs that disagree",
      kind: "table",
      madeWith: { method: focused.value },
      unfinished: stale,
      formats: { csv: () => value.csv },
    },
  );
  return (
    <section>
      <h3>Similar pairs that disagree</h3>
      {waits && <button onClick={() => setAskedOf(data)}>Find them</button>}
      {value && !failure && (
        <div class="scrolls">
          <table class="numbers cliffs">
            <thead>
              <tr>
                <th scope="col">Pair</th>
                <th scope="col">{data?.target === undefined ? "Classes" : "Values"}</th>
                <th scope="col">Similarity</th>
              </tr>
            </thead>
            <tbody>
              {value.pairs.map(({ numbers, titles, targets, similarity }) => (
                <tr>
                  <th scope="row">
                    <button class="link" title={titles.join(" and ")} onClick={() => showGraph(...numbers)}>
                      <span>{titles[0]}</span> <span>{titles[1]}</span>
                    </button>
                  </th>
                  <td>
                    <span>{targets[0]}</span> <span>{targets[1]}</span>
                  </td>
                  <td>{similarity}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
      <p class="caption">
        {failure ??
          (value &&
            `${value.rule} Chemists call them activity cliffs; stereoisomers count as the same graph. Each opens as a pair.`)}
      </p>
    </section>
  );
}
