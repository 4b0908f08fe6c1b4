import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAnswer } from "../../engine/useAnswer";
import { clamp } from "../../parts/clamp";
import { Figure } from "../../parts/plot/Figure";
import { ARROWS, type Gestures } from "../../parts/plot/gestures";
import { Segments } from "../../parts/Segments";
import type { FigureSpec } from "../parts";
import { AT_DEFAULTS, market, useSample } from "../samples";
import { day } from "../state";

const MARKS = { edges: true };
const BLACK_MONDAY = "1987-10-19";
const DAYS = [
  ["1987-08-14", "August", "A calm day, two months before the crash"],
  ["1987-10-16", "Friday", "The last trading day before the crash"],
  [BLACK_MONDAY, "Black Monday", "19 October 1987"],
] as const;

function Live(): JSX.Element {
  const data = useSample(market);
  const [hovered, setHovered] = useState<number[]>([]);
  const isFilled = !useAnswer(data, "fillCurves", [], AT_DEFAULTS).stale;
  const timeline = useAnswer(data, "marketOverview", isFilled ? [MARKS, 0] : undefined, AT_DEFAULTS).value;
  const dates = timeline?.times ?? [];
  const within = (window: number): number => clamp(window, 0, Math.max(0, dates.length - 1));
  const window = within(day.value ?? dates.indexOf(BLACK_MONDAY));
  const choice = { focus: { shape: "triangle" as const }, matrix: false, skipOccurrences: false };
  const shown = useAnswer(
    data,
    "showDay",
    timeline && [dates[window] ?? BLACK_MONDAY, choice],
    AT_DEFAULTS,
  ).value;

  const choose = (to: number | undefined): void => void (day.value = within(to ?? window));
  const gestures: Gestures = {
    drag: ({ to }, { plot }) => choose(plot.pick(...to)?.items[0]),
    key({ key }) {
      const step = ARROWS[key]?.[0];
      if (step) choose(window + step);
      return Boolean(step);
    },
    hint: "Left and right arrows change the day.",
  };
  return (
    <>
      <Figure
        figure={timeline?.figure}
        title="Timeline"
        view={{ selected: [window], hovered }}
        gestures={gestures}
        onHover={setHovered}
        onPick={(pick) => choose(pick?.items[0])}
      />
      <div class="beside">
        <Segments<string>
          label="Days of 1987"
          value={dates[window] ?? ""}
          options={DAYS}
          onChange={(date) => timeline && choose(dates.indexOf(date))}
        />
        <p aria-live="polite">
          <b>{shown?.date}</b>
          <br />
          {shown?.size}
        </p>
        <Figure figure={shown?.figure} title="Network of the day" />
      </div>
    </>
  );
}

export const marketFigure: FigureSpec = {
  id: "market",
  title: "Twenty-three stocks, 1985 to 2010",
  caption:
    "Choose a day of 1987, or any day on the timeline, to see its network with the triangles lit. Prices are from the NYSE(N) set, whose stocks are named only by letter.",
  Live,
};
