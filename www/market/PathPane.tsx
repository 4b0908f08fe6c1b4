import type { JSX } from "preact";
import { prices } from "../data/sources";
import { useAnswer } from "../engine/useAnswer";
import { Pane } from "../parts/Pane";
import { cameraGestures } from "../parts/plot/camera";
import { Figure } from "../parts/plot/Figure";
import type { Calendar } from "./calendar";
import { DayInput } from "./controls";
import { pathCamera } from "./state";

export function PathPane({ calendar }: { calendar: Calendar }): JSX.Element {
  const [[first, last], day] = [calendar.brush, calendar.day];
  // A day outside the brush changes nothing here, so scrubbing past it asks for nothing.
  const marked = day >= first && day <= last + 1 ? day : calendar.last + 2;
  const { value, stale, failure } = useAnswer(prices.value, "showPath", [first, last, marked], {
    quiet: true,
  });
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
      </Figure>
      <p class="caption">{!failure && value?.caption}</p>
    </Pane>
  );
}
