import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { prices } from "../data/current";
import { useAnswer } from "../engine/useAnswer";
import { Pane } from "../parts/Pane";
import { cameraGestures } from "../parts/plot/camera";
import { Figure } from "../parts/plot/Figure";
import type { Calendar } from "./calendar";
import { DayInput } from "./controls";
import { brush, pathCamera } from "./state";

export function PathPane({ calendar, mayStart }: { calendar: Calendar; mayStart: boolean }): JSX.Element {
  // The days that nobody has chosen wait for the curves, which they would otherwise hold up.
  const hasStarted = useRef(false);
  hasStarted.current ||= mayStart || brush.value !== undefined;
  const [[first, last], day] = [calendar.brush, calendar.day];
  // A day outside the brush changes nothing here, so scrubbing past it asks for nothing.
  const marked = day >= first && day <= last + 1 ? day : calendar.last + 2;
  const { value, stale, failure } = useAnswer(
    prices.value,
    "showPath",
    hasStarted.current ? [first, last, marked] : undefined,
    {
      quiet: true,
    },
  );
  const tools = (
    <>
      <DayInput
        label="First brushed day"
        calendar={calendar}
        window={first}
        onChange={(window) => (calendar.brush = [window, Math.max(window, last)])}
      />
      <span class="hint">to</span>
      <DayInput
        label="Last brushed day"
        calendar={calendar}
        window={last}
        onChange={(window) => (calendar.brush = [Math.min(window, first), window])}
      />
    </>
  );
  return (
    <Pane id="path" title="Kernel PCA of the brushed days" tools={tools} stale={stale}>
      <Figure
        figure={failure ? undefined : value?.figure}
        title="Kernel PCA of the days"
        view={{ camera: pathCamera.value }}
        gestures={cameraGestures(pathCamera, "turn")}
        onPick={(pick) => {
          const days = pick?.items.flatMap((item) => value?.windows[item] ?? []) ?? [];
          const next = days[(days.indexOf(day) + 1) % days.length];
          if (next !== undefined) calendar.show(next);
        }}
      >
        {failure && <p class="lacking">{failure}</p>}
        {!hasStarted.current && (
          <p class="lacking">This follows the curves. Brush some days to see it now.</p>
        )}
      </Figure>
      <p class="caption">{!failure && value?.caption}</p>
    </Pane>
  );
}
