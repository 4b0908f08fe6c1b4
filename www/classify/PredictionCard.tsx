// One prediction with its drawing, its nearest training graphs and its reasons.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { ClassChip } from "../parts/marks";
import { Figure } from "../parts/plot/Figure";
import { showGraph } from "../selection/state";
import { type PredictionCard as Card, type RankedEntry, withFragment } from "../wasm/lsek";
import { Reasons } from "../why/Reasons";

export const UNLIKE = "Unlike the training set";

interface CardProps {
  card: Card;
  title: string;
  /** Whether the training graphs are those of the open dataset. */
  isLinked: boolean;
}

export function PredictionCard({
  card: { row, figure, nearest, ranking },
  title,
  isLinked,
}: CardProps): JSX.Element {
  const [lit, setLit] = useState<RankedEntry>();
  const drawing = useMemo(() => (figure && lit ? withFragment(figure, lit.example) : figure), [figure, lit]);
  return (
    <section class="prediction-card" aria-label="The chosen prediction">
      <h3 title={title}>{title}</h3>
      <p class="outcome-line">
        {row.predicted ? <ClassChip about={row.predicted} /> : <b>{row.decision}</b>}{" "}
        <span>{row.predicted ? `probability ${row.confidence}` : `90% interval ${row.confidence}`}</span>
      </p>
      {row.unlike && (
        <p class="caption note">
          <b>{UNLIKE}.</b> It has a label that the model never saw, or resembles nothing that it learnt from.
          Do not rely on this prediction.
        </p>
      )}
      <div class="card-figures">
        <Figure figure={drawing} title="Predicted graph" />
        <div>
          <h4>Nearest training graphs</h4>
          <ol class="nearest">
            {nearest.map((other) => (
              <li>
                <Figure still figure={other.figure} title={other.title} />
                <p>
                  {isLinked ? (
                    <button class="link" title={other.title} onClick={() => showGraph(other.number)}>
                      {other.title}
                    </button>
                  ) : (
                    <span title={other.title}>{other.title}</span>
                  )}
                  <small>
                    <b>{other.target}</b> · similarity {other.similarity}
                  </small>
                </p>
              </li>
            ))}
          </ol>
        </div>
      </div>
      {ranking && (
        <>
          <Reasons
            ranking={ranking}
            isChosen={(reason) => reason === lit}
            onChoose={(reason) => setLit(reason === lit ? undefined : reason)}
          />
          <p class="caption">{ranking.method}</p>
        </>
      )}
    </section>
  );
}
