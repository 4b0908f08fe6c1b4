import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { tryOrUndefined } from "../../base/failure";
import { Figure } from "../../parts/plot/Figure";
import { Setting } from "../../parts/Setting";
import { Slider } from "../../parts/Slider";
import { WorkedFormula } from "../../parts/WorkedFormula";
import { formula, potential } from "../../wasm/lsek";
import { inline } from "../math";
import type { FigureSpec } from "../parts";
import { MAX_COUNT, beta, count, depth } from "../state";

function Live(): JSX.Element {
  const changes = { depth: depth.value, beta: beta.value };
  const worked = useMemo(
    () =>
      tryOrUndefined(() => ({
        potential: potential(changes),
        ring: formula(changes, "cycle6", count.value, MAX_COUNT),
      })),
    [depth.value, beta.value, count.value],
  );
  return (
    <>
      <div class="controls">
        <Setting name="depth" text={depth} />
        <Setting name="beta" text={beta} />
        <Slider
          label="Count n of cycle6"
          words={String(count.value)}
          range={[1, MAX_COUNT]}
          value={count.value}
          onChange={(n) => (count.value = n)}
        />
      </div>
      <div class="halves">
        <div>
          <Figure figure={worked?.potential.figure} title="Lennard-Jones well" />
          <p class="result">
            {worked ? (
              <>The well comes to {inline`a = ${worked.potential.a}`}</>
            ) : (
              "These give no valid entropy."
            )}
          </p>
        </div>
        <div>
          <Figure figure={worked?.ring.curve} title="Entropy curve" />
          {worked && <WorkedFormula formula={worked.ring} />}
        </div>
      </div>
    </>
  );
}

export const potentialFigure: FigureSpec = {
  id: "well",
  title: "From a well to an entropy",
  caption:
    "Each dot in the well is a distance in the sum, drawn larger the more it adds. Lower the depth to 1, where the turning point comes within reach, and then raise the count past it.",
  Live,
};
