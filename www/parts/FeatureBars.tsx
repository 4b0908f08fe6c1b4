// What a baseline counts, as a histogram whose bars can be chosen.
import type { JSX } from "preact";
import type { FeatureView } from "../wasm/lsek";

interface FeatureBarsProps {
  features: FeatureView;
  onChoose: (entry: number | undefined) => void;
}

const written = (count: number): string =>
  count.toLocaleString("en", { notation: count < 1e9 ? "standard" : "scientific" });

export function FeatureBars({ features: { entries, entry }, onChoose }: FeatureBarsProps): JSX.Element {
  const largest = Math.max(1, ...entries.flatMap(({ counts }) => counts));
  return (
    <div class="feature-bars">
      <ol aria-label="Counts">
        {entries.map(({ name, meaning, counts }, position) => (
          <li>
            <button
              title={meaning}
              aria-pressed={position === entry}
              onClick={() => onChoose(position === entry ? undefined : position)}
            >
              <span>
                <b>{name}</b> <small>{meaning}</small>
              </span>{" "}
              <span class="bars">
                {counts.map((count) => (
                  <i style={{ "--length": count / largest }} />
                ))}
              </span>
              <span>{counts.map(written).join(" vs ")}</span>
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}
