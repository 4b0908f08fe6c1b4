import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { useAnswer } from "../engine/useAnswer";
import { Pane } from "../parts/Pane";
import { cameraGestures } from "../parts/plot/camera";
import { Figure } from "../parts/plot/Figure";
import { Segments } from "../parts/Segments";
import type { Calendar } from "./calendar";
import { DayInput } from "./controls";
import { brush, data, info, pathCamera, pathColour } from "./state";

const COLOURS = [
  ["time", "Time"],
  ["regime", "Regime"],
] as const;

interface PathPaneProps {
  calendar: Calendar;
  mayStart: boolean;
  hasRegimes: boolean;
}

export function PathPane({ calendar, mayStart, hasRegimes }: PathPaneProps): JSX.Element {
  // Until the user brushes, this waits for the curves, so as not to slow them down.
  const hasStarted = useRef(false);
  hasStarted.current ||= mayStart || brush.value !== undefined;
  const [[first, last], day] = [calendar.brush, calendar.day];
  // A day outside the brush changes nothing here, so scrubbing past it asks for nothing.
  const marked = day >= first && day <= last + 1 ? calendar.time : undefined;
  const { step, node } = info.value;
  const colour = (hasRegimes && (pathColour.value ?? (node === "stock" ? "time" : "regime"))) || "time";
  const { value, stale, failure } = useAnswer(
    data.value,
    "showPath",
    hasStarted.current ? [...calendar.brushed, marked, colour === "regime"] : undefined,
    {
      quiet: true,
    },
  );
  const tools = (
    <>
      <DayInput
        label={`First brushed ${step}`}
        calendar={calendar}
        window={first}
        onChange={(window) => (calendar.brush = [window, Math.max(window, last)])}
      />
      <span class="hint">to</span>
      <DayInput
        label={`Last brushed ${step}`}
        calendar={calendar}
        window={last}
        onChange={(window) => (calendar.brush = [Math.min(window, first), window])}
      />
    </>
  );
  return (
    <Pane id="path" title={`Kernel PCA of the brushed ${step}s`} tools={tools} stale={stale}>
      <Figure
        figure={failure ? undefined : value?.figure}
        title={`Kernel PCA of the ${step}s`}
        view={{ camera: pathCamera.value }}
        gestures={cameraGestures(pathCamera, "turn")}
        onPick={(pick) => {
          const days = pick?.items.flatMap((item) => value?.times[item] ?? []) ?? [];
          const next = days[(days.indexOf(calendar.date(day)) + 1) % days.length];
          if (next !== undefined) calendar.showTime(next);
        }}
      >
        {failure && <p class="lacking">{failure}</p>}
        {!hasStarted.current && (
          <p class="lacking">This follows the curves. Brush some {step}s to see it now.</p>
        )}
      </Figure>
      <div class="path-foot">
        <p class="caption">{!failure && value?.caption}</p>
        {hasRegimes && (
          <Segments
            label="Colour by"
            value={colour}
            options={COLOURS}
            onChange={(by) => (pathColour.value = by)}
          />
        )}
      </div>
    </Pane>
  );
}
