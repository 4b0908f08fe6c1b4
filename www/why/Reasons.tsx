// A ranking, as two lists of bars on one scale.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { graphs } from "../data/current";
import { ShapeIcon, Swatch } from "../parts/marks";
import { narrow } from "../state/page";
import type { HighlightQuery, Ranking, RankedEntry } from "../wasm/lsek";

/** The export has all. */
const MOST = 100;

interface ReasonsProps {
  ranking: Ranking;
  focus: HighlightQuery | undefined;
  onChoose: (reason: RankedEntry) => void;
}

export function Reasons({ ranking, focus, onChoose }: ReasonsProps): JSX.Element {
  const [isLong, setLong] = useState(false);
  // Where panes stack, the graphs must stay in sight above the lists.
  const first = narrow.value ? 3 : 5;
  const labels = graphs.value?.labelTitles ?? [];
  const letters = labels.reduce((most, name) => Math.max(most, name.length), 0);
  const largest = Math.max(...ranking.sides.map((side) => side.reasons[0]?.score ?? 0));

  const row = (reason: RankedEntry): JSX.Element => {
    const root = labels.length > 1 ? labels[reason.label] : undefined;
    const name = root === undefined ? reason.shape : `${reason.shape} at ${root}`;
    return (
      <li key={name}>
        <button
          aria-label={`${name}: ${reason.figure}, ${reason.counts}`}
          aria-pressed={focus?.shape === reason.shape && focus.label === reason.label}
          onClick={() => onChoose(reason)}
        >
          <ShapeIcon shape={reason.shape} />
          <span title={name}>{name}</span> <i style={{ "--length": reason.score / largest }} />
          <b>{reason.figure}</b> <small>{reason.counts}</small>
        </button>
      </li>
    );
  };
  return (
    <div class="reasons" style={{ "--letters": letters }}>
      {ranking.sides.map(({ title, class: itsClass, reasons }) => (
        <div>
          <div class="side">
            <h3>
              {itsClass !== undefined && <Swatch group={itsClass} />}
              {title}
            </h3>
            <small>by {ranking.measure}</small>
            {reasons.length > first && (
              <button class="link" aria-expanded={isLong} onClick={() => setLong(!isLong)}>
                {isLong ? "Fewer" : reasons.length > MOST ? `First ${MOST}` : `All ${reasons.length}`}
              </button>
            )}
          </div>
          {reasons.length === 0 && <p class="hint">No entry.</p>}
          <ol aria-label={title}>{reasons.slice(0, isLong ? MOST : first).map(row)}</ol>
        </div>
      ))}
    </div>
  );
}
