import type { JSX } from "preact";
import { capitalised } from "../base/words";
import { Pane } from "../parts/Pane";
import type { Marks, MarketOverview, RankedDay } from "../wasm/lsek";
import type { Calendar } from "./calendar";
import { useTableExport } from "./controls";
import { info } from "./state";

interface RankingProps {
  title: string;
  meaning: string;
  days: RankedDay[];
  calendar: Calendar;
}

function Ranking({ title, meaning, days, calendar }: RankingProps): JSX.Element {
  const chosen = calendar.date(calendar.day);
  return (
    <div>
      <h3>{title}</h3>
      <p class="hint">{days.length > 0 ? meaning : "There are none."}</p>
      <ol aria-label={title}>
        {days.map(({ time, date, value, event }) => (
          <li>
            <button aria-pressed={time === chosen} onClick={() => calendar.visit(time)}>
              <time>{date}</time> <small title={event}>{event}</small> <span>{value}</span>
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}

interface RankedDaysPaneProps {
  overview: MarketOverview;
  /** Undefined until the regimes are found. */
  changes: RankedDay[] | undefined;
  marks: Marks;
  calendar: Calendar;
}

export function RankedDaysPane({ overview, changes, marks, calendar }: RankedDaysPaneProps): JSX.Element {
  const { step, node, source } = info.value;
  useTableExport(`${node === "stock" ? "Shocks" : "Triangle rises"} and peaks`, { of: "rankedDays", marks });
  return (
    <Pane id="standouts" title={`${capitalised(step)}s that stand out`}>
      <div class="rankings">
        {node === "stock" && (
          <Ranking
            title="Largest shocks"
            meaning={`A ${step}'s rise in triangle entropy, against its past.`}
            days={overview.shocks}
            calendar={calendar}
          />
        )}
        {node !== "stock" && changes && (
          <Ranking
            title="Largest changes"
            meaning={`The kernel's distance from the ${step} before.`}
            days={changes}
            calendar={calendar}
          />
        )}
        <Ranking
          title="Highest peaks"
          meaning={`Of ${overview.peaksOf}${source === "correlations" ? ", at least a window apart" : ""}.`}
          days={overview.peaks}
          calendar={calendar}
        />
      </div>
    </Pane>
  );
}
