// A ranking, as lists of bars. Lists with the same measure share a scale.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ShapeIcon, Swatch } from "../parts/marks";
import { Figure } from "../parts/plot/Figure";
import { narrow } from "../state/page";
import type { Ranking, RankedEntry } from "../wasm/lsek";
import "./why.css";

/** The most entries that a list shows. The export has them all. */
const MOST = 100;

interface ReasonsProps {
  ranking: Ranking;
  isChosen: (reason: RankedEntry) => boolean;
  onChoose: (reason: RankedEntry) => void;
}

export function Reasons({ ranking, isChosen, onChoose }: ReasonsProps): JSX.Element {
  const [isLong, setLong] = useState(false);
  // Where panes stack, the graphs must stay in sight above the lists.
  const first = narrow.value ? 3 : 5;
  const hasDrawings = ranking.sides.some((side) => side.reasons.some((reason) => !reason.cell));
  const largest = (measure: string): number =>
    Math.max(...ranking.sides.map((side) => (side.measure === measure ? (side.reasons[0]?.score ?? 0) : 0)));

  const row = (reason: RankedEntry, measure: string): JSX.Element => (
    <li>
      <button
        aria-label={`${reason.title}: ${reason.figure}, ${reason.counts}`}
        aria-pressed={isChosen(reason)}
        onClick={() => onChoose(reason)}
      >
        {reason.cell ? (
          <ShapeIcon shape={reason.cell[0]} />
        ) : (
          <Figure still figure={reason.drawing} title={reason.title} />
        )}
        <span title={reason.title}>{reason.title}</span>{" "}
        <i style={{ "--length": reason.score / largest(measure) }} />
        <b>{reason.figure}</b> <small>{reason.counts}</small>
      </button>
    </li>
  );
  return (
    <div class="reasons" data-drawings={hasDrawings || undefined}>
      {ranking.sides.map(({ title, measure, class: itsClass, reasons }) => (
        <div>
          <div class="side">
            <h3>
              {itsClass !== undefined && <Swatch group={itsClass} />}
              {title}
            </h3>
            <small>by {measure}</small>
            {reasons.length > first && (
              <button class="link" aria-expanded={isLong} onClick={() => setLong(!isLong)}>
                {isLong ? "Fewer" : reasons.length > MOST ? `First ${MOST}` : `All ${reasons.length}`}
              </button>
            )}
          </div>
          {reasons.length === 0 && <p class="hint">No entry.</p>}
          <ol aria-label={title}>
            {reasons.slice(0, isLong ? MOST : first).map((reason) => row(reason, measure))}
          </ol>
        </div>
      ))}
    </div>
  );
}
