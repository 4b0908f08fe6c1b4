import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { resume } from "../base/activity";
import { held, prices } from "../data/sources";
import { closeHandle } from "../engine/client";
import { useAnswer } from "../engine/useAnswer";
import { setting } from "../state/settings";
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

/** Has the simulated market made again when it is not that of the seed. */
function useSeed(madeFrom: number | undefined): void {
  const seed = Number(setting("seed").text.value);
  useEffect(() => {
    if (madeFrom === undefined || madeFrom === seed) return;
    if (prices.value) closeHandle(prices.value);
    held.prices.value = undefined;
    resume();
  }, [madeFrom, seed]);
}

export function MarketView(): JSX.Element {
  const data = prices.value;
  const extras = { events: events.value, edges: edgeCurve.value };
  const overview = useFilling(data, "fillCurves", true, (look) =>
    useAnswer(data, "marketOverview", [extras, look], { quiet: true }),
  );
  const facts = useAnswer(data, "marketFacts", [], { quiet: true }).value;
  useSeed(facts?.seed);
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
