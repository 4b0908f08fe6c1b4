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
import { StandoutPane } from "./StandoutPane";
import { edgeCurve, events } from "./state";
import { TimelinePane } from "./TimelinePane";

export function MarketView(): JSX.Element {
  const data = prices.value;
  const extras = { events: events.value, edges: edgeCurve.value };
  const overview = useFilling(data, "fillCurves", true, (look) =>
    useAnswer(data, "marketOverview", [extras, look], { quiet: true }),
  );
  const facts = useAnswer(data, "marketFacts", [], { quiet: true }).value;
  const { usualDay, usualBrush } = overview.value ?? {};
  const calendar = useMemo(
    () => data && facts && usualBrush && new Calendar(data, facts.dates, usualDay ?? 0, usualBrush),
    [facts, usualDay, String(usualBrush)],
  );
  return (
    <>
      <MarketSettings simulated={facts?.seed !== undefined} />
      <TimelinePane overview={overview} calendar={calendar} />
      {calendar && facts && overview.value && (
        <>
          <StandoutPane overview={overview.value} extras={extras} calendar={calendar} />
          <DayPane calendar={calendar} tickers={facts.tickers} />
          <PathPane calendar={calendar} mayStart={overview.done} />
          <ShapesPane calendar={calendar} mayStart={overview.done} seconds={overview.value.twelveSeconds} />
        </>
      )}
    </>
  );
}
