import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { prices } from "../data/current";
import { useAnswer } from "../engine/useAnswer";
import { IconButton } from "../parts/Icon";
import { Occurrences } from "../parts/Occurrences";
import { Pane } from "../parts/Pane";
import { cameraGestures } from "../parts/plot/camera";
import { Figure } from "../parts/plot/Figure";
import { Segments } from "../parts/Segments";
import { TWELVE, shapesOn } from "../parts/shapeSwitches";
import type { Shape } from "../wasm/lsek";
import type { Calendar } from "./calendar";
import { DayInput, useTableExport } from "./controls";
import { usePaced, useRested } from "./hooks";
import { DEFAULT_SHAPES, dayCamera, lit, matrix, occurrence, stock } from "./state";

const PLAY_MILLISECONDS = 90;
const FORMS = [
  ["network", "Network", "Stocks keep their places from day to day"],
  ["matrix", "Matrix", "Every pair's correlation, with stocks that move together side by side"],
] as const;

/** `isShown` says whether the chosen day has been drawn, which Play waits for. */
function Player({ calendar, isShown }: { calendar: Calendar; isShown: boolean }): JSX.Element {
  const [plays, setPlays] = useState(false);
  const { day, last } = calendar;
  useEffect(() => {
    if (day === last) setPlays(false);
    if (!plays || !isShown) return undefined;
    const timer = setTimeout(() => calendar.show(day + 1), PLAY_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [plays, isShown, day, calendar]);
  return (
    <>
      <IconButton icon="left" label="Previous day" onClick={() => calendar.show(calendar.day - 1)} />
      <DayInput label="Day" calendar={calendar} window={day} onChange={(window) => calendar.show(window)} />
      <IconButton icon="right" label="Next day" onClick={() => calendar.show(calendar.day + 1)} />
      <IconButton
        icon={plays ? "pause" : "play"}
        label={plays ? "Pause" : "Play"}
        disabled={day === last}
        onClick={() => setPlays(!plays)}
      />
    </>
  );
}

export function DayPane({ calendar, tickers }: { calendar: Calendar; tickers: string[] }): JSX.Element {
  // Drawing a network for every frame of a scrub would hold up the timeline's cursor.
  const [window, chosenShapes] = [usePaced(calendar.day), shapesOn(DEFAULT_SHAPES)];
  const shape = lit.value ?? chosenShapes[0] ?? "triangle";
  const selected = [tickers.indexOf(stock.value ?? "")].filter((node) => node >= 0);
  const [node] = selected;
  const focus = { shape, node, occurrence: occurrence.value };
  const choice = { window, focus, matrix: matrix.value, skipOccurrences: useRested(window) !== window };
  const { value: shown, stale, failure } = useAnswer(prices.value, "showDay", [choice], { quiet: true });
  useTableExport(`Edges of ${calendar.date(window)}`, { of: "edges", window });
  useTableExport(`Stocks of ${calendar.date(window)}`, { of: "topStocks", window, shape });

  const choose = (picked: number | undefined): void =>
    batch(() => {
      stock.value = picked === node ? undefined : tickers[picked ?? -1];
      occurrence.value &&= 1;
    });
  return (
    <Pane
      id="day"
      title={shown?.date ?? "Day"}
      tools={<Player calendar={calendar} isShown={!stale && window === calendar.day} />}
      stale={stale}
    >
      <div class="day-facts">
        <p class="hint">{shown?.size}</p>
        <select
          aria-label="Shape to light"
          title="The shape whose occurrences glow on this day's network"
          value={shape}
          onChange={({ currentTarget }) => (lit.value = currentTarget.value as Shape)}
        >
          {[...new Set([...TWELVE, ...chosenShapes, shape])].map((name) => (
            <option>{name}</option>
          ))}
        </select>
        <Segments
          label="Show the day as"
          value={matrix.value ? "matrix" : "network"}
          options={FORMS}
          onChange={(form) => (matrix.value = form === "matrix")}
        />
      </div>
      <Figure
        figure={shown?.figure}
        title={matrix.value ? "Correlation matrix" : "Network of the day"}
        view={{ camera: dayCamera.value, selected }}
        gestures={matrix.value ? undefined : cameraGestures(dayCamera, "slide")}
        onPick={(pick) => choose(pick?.items[0])}
      />
      {failure && <p class="caption note">{failure}</p>}
      {shown && !matrix.value && (
        <Occurrences highlight={shown.highlight} root={tickers[node ?? -1]} occurrence={occurrence} />
      )}
      <div class="roots" role="group" aria-label="Stocks that root most">
        <span class="hint">{shown?.topStocks[0] ? `Most ${shown.highlight.focus.shape}s` : ""}</span>
        {shown?.topStocks.map((root) => (
          <button aria-pressed={root.stock === node} onClick={() => choose(root.stock)}>
            <b>{root.ticker}</b> <small>{root.count}</small>
          </button>
        ))}
      </div>
    </Pane>
  );
}
