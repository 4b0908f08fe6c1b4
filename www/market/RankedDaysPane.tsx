import type { JSX } from "preact";
import { Pane } from "../parts/Pane";
import type { Extras, MarketOverview, RankedDay } from "../wasm/lsek";
import type { Calendar } from "./calendar";
import { useTableExport } from "./controls";

interface RankingProps {
  title: string;
  meaning: string;
  days: RankedDay[];
  calendar: Calendar;
}

function Ranking({ title, meaning, days, calendar }: RankingProps): JSX.Element {
  const chosen = calendar.day;
  return (
    <div>
      <h3>{title}</h3>
      <p class="hint">{days.length > 0 ? meaning : "There are none."}</p>
      <ol aria-label={title}>
        {days.map(({ window, date, value, event }) => (
          <li>
            <button aria-pressed={window === chosen} onClick={() => calendar.visit(window)}>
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
  extras: Extras;
  calendar: Calendar;
}

export function RankedDaysPane({ overview, extras, calendar }: RankedDaysPaneProps): JSX.Element {
  useTableExport("Shocks and peaks", { of: "rankedDays", extras });
  return (
    <Pane id="standouts" title="Days that stand out">
      <div class="rankings">
        <Ranking
          title="Largest shocks"
          meaning="A day's rise in triangle entropy, against its past."
          days={overview.shocks}
          calendar={calendar}
        />
        <Ranking
          title="Highest peaks"
          meaning={`Of ${overview.peaksOf}, at least a window apart.`}
          days={overview.peaks}
          calendar={calendar}
        />
      </div>
    </Pane>
  );
}
