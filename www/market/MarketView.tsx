// The view of any network over time: Market for prices and signals, and Timeline for graphs.
import type { JSX } from "preact";
import { useMemo, useRef, useState, useLayoutEffect } from "preact/hooks";
import { useAnswer } from "../engine/useAnswer";
import { changes } from "../state/settings";
import { Calendar } from "./calendar";
import { DayPane } from "./DayPane";
import { useFilling, useTwelve } from "./hooks";
import "./market.css";
import { MarketSettings } from "./MarketSettings";
import { PathPane } from "./PathPane";
import { RankedDaysPane } from "./RankedDaysPane";
import { RegimesPane } from "./RegimesPane";
import { ShapesPane } from "./ShapesPane";
import * as state from "./state";
import { TimelinePane } from "./TimelinePane";

export function MarketView(): JSX.Element {
  const data = state.data.value;
  // The timeline is drawn before the regimes are found, and marks them only under the settings that gave them.
  const [found, setFound] = useState<{ data: unknown; changes: unknown }>();
  const hasRegimes = found?.data === data && found?.changes === changes.value;
  const marks = {
    events: state.events.value,
    hidesKnownEvents: !state.knownEvents.value,
    edges: state.edgeCurve.value,
    regimes: hasRegimes,
  };
  const overview = useFilling(data, "fillCurves", true, (look) =>
    useAnswer(data, "marketOverview", [marks, look], { quiet: true }),
  );
  const facts = useAnswer(data, "marketFacts", [], { quiet: true }).value;
  const twelve = useTwelve(data, overview.done, overview.value?.twelveSeconds);
  const answered = useAnswer(data, "showRegimes", twelve.done ? [] : undefined, { quiet: true });
  useLayoutEffect(
    () => setFound(answered.stale ? undefined : { data, changes: changes.peek() }),
    [answered.stale, answered.value],
  );
  const last = useRef({ data, value: answered.value });
  if (answered.value || last.current.data !== data) last.current = { data, value: answered.value };
  const regimes = { ...answered, value: answered.failure ? undefined : last.current.value };

  const { times = [], defaultDay = 0, defaultBrush = [0, 0] } = overview.value ?? {};
  const [day = "", from = "", to = ""] = [defaultDay, ...defaultBrush].map((window) => times[window]);
  const calendar = useMemo(
    () => (data && times.length > 0 ? new Calendar(data, times, day, [from, to]) : undefined),
    [data, overview.value?.times],
  );
  return (
    <>
      <MarketSettings
        simulated={facts?.seed !== undefined}
        step={overview.value?.step}
        regimes={regimes.value?.regimes.length}
        failedSetting={overview.failedSetting}
        hasDates={state.isDate(day.slice(0, 10))}
      />
      <TimelinePane overview={overview} calendar={calendar} />
      {calendar && facts && overview.value && (
        <>
          <RankedDaysPane
            overview={overview.value}
            changes={regimes.value?.changes}
            marks={marks}
            calendar={calendar}
          />
          <DayPane calendar={calendar} nodes={facts.nodes} />
          <PathPane calendar={calendar} mayStart={overview.done} hasRegimes={hasRegimes} />
          <RegimesPane regimes={regimes} offer={twelve.offer} calendar={calendar} />
          <ShapesPane calendar={calendar} twelve={twelve} />
        </>
      )}
    </>
  );
}
