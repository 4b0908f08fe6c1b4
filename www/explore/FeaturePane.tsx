// A baseline's features for the chosen graph, shown in place of the table of graphlets.
import { batch } from "@preact/signals";
import type { JSX } from "preact";
import type { Answered } from "../engine/useAnswer";
import { FeatureBars } from "../parts/FeatureBars";
import { Pane } from "../parts/Pane";
import { Slider } from "../parts/Slider";
import type { FeatureView } from "../wasm/lsek";
import { featureEntry, featureStep, method } from "./state";

export function FeaturePane({
  features: { value, failure, stale },
}: {
  features: Answered<FeatureView>;
}): JSX.Element {
  const step = value?.step;
  const position = step && Math.min(Math.max(featureStep.value ?? step.value, step.range[0]), step.range[1]);
  return (
    <Pane id="graphlets" title={method.value.heading} stale={stale && !failure}>
      <div class="with-aside">
        {value && !failure ? (
          <FeatureBars
            features={value}
            onChoose={(entry) => (featureEntry.value = entry === undefined ? undefined : entry + 1)}
          />
        ) : (
          <p class="hint">{failure}</p>
        )}
        <div class="feature-aside">
          {step && (
            <Slider
              label={step.title}
              words={String(position)}
              range={step.range}
              value={position ?? 0}
              onChange={(to) =>
                batch(() => {
                  featureStep.value = to;
                  featureEntry.value = undefined;
                })
              }
            />
          )}
          <p class="caption">{value?.caption}</p>
        </div>
      </div>
    </Pane>
  );
}
