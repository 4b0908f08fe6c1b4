import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { prices } from "../data/current";
import { useAnswer } from "../engine/useAnswer";
import { Calendar } from "./calendar";
import { DayPane } from "./DayPane";
import { useFilling } from "./hooks";
import "./market.css";
import { MarketSettings } from "./MarketSettings";
import { PathPane } from "./PathPane";
import { ShapesPane } from "./ShapesPane";
import { RankedDaysPane } from "./RankedDaysPane";
import { edgeCurve, events } from "./state";
import { TimelinePane } from "./TimelinePane";

export function MarketView(): JSX.Element {
  const data = prices.value;
  const extras = { events: events.value, edges: edgeCurve.value };
  const overview = useFilling(data, "fillCurves", true, (look) =>
    useAnswer(data, "marketOverview", [extras, look], { quiet: true }),
  );
  const facts = useAnswer(data, "marketFacts", [], { quiet: true }).value;
  const { defaultDay, defaultBrush } = overview.value ?? {};
  const calendar = useMemo(
    () => data && facts && defaultBrush && new Calendar(data, facts.dates, defaultDay ?? 0, defaultBrush),
    [facts, defaultDay, String(defaultBrush)],
  );
  return (
    <>
      <MarketSettings simulated={facts?.seed !== undefined} />
      <TimelinePane overview={overview} calendar={calendar} />
      {calendar && facts && overview.value && (
        <>
          <RankedDaysPane overview={overview.value} extras={extras} calendar={calendar} />
          <DayPane calendar={calendar} tickers={facts.tickers} />
          <PathPane calendar={calendar} mayStart={overview.done} />
          <ShapesPane calendar={calendar} mayStart={overview.done} seconds={overview.value.twelveSeconds} />
        </>
      )}
    </>
  );
}
