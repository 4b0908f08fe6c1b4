import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Figure } from "../../parts/plot/Figure";
import { Slider } from "../../parts/Slider";
import { lifted } from "../../wasm/lsek";
import type { FigureSpec } from "../parts";
import { lift } from "../state";

function Live(): JSX.Element {
  const figure = useMemo(() => lifted(lift.value / 100), [lift.value]);
  return (
    <>
      <Figure figure={figure} title="Points lifted onto a parabola" />
      <div class="beside">
        <Slider
          label="Lift towards x²"
          words={`${lift.value}%`}
          range={[0, 100]}
          value={lift.value}
          onChange={(percent) => (lift.value = percent)}
        />
        <p class="result" aria-live="polite">
          {lift.value === 0
            ? "On the line, no single cut separates the classes."
            : "With a second coordinate, one straight line separates them."}
        </p>
      </div>
    </>
  );
}

export const liftFigure: FigureSpec = {
  id: "lift",
  title: "A curved border is a straight one, higher up",
  caption:
    "Twelve made-up points, with one class in the middle and the other at both ends. Slide to 0 to see them as they are given, and back up to lift each to the height x².",
  Live,
};
