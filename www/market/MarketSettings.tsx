import type { JSX } from "preact";
import { Setting } from "../parts/Setting";
import { Folded, SettingsPanel } from "../parts/SettingsPanel";
import { ShapeTiles } from "../parts/ShapeTiles";
import { setting } from "../state/settings";
import { Events } from "./Events";
import { DEFAULT_SHAPES, info } from "./state";

function Correlations({ simulated }: { simulated: boolean }): JSX.Element {
  const [rule, { step, node }] = [setting("edge-rule").text.value, info.value];
  return (
    <>
      <Setting name="window" />
      {(step !== "day" || setting("stride").text.value !== "auto") && <Setting name="stride" />}
      {node === "stock" && <Setting name="series" />}
      <Setting name="edge-rule" />
      {rule === "fixed" && <Setting name="threshold" />}
      {(rule === "pooled" || rule === "window") && <Setting name="share" />}
      <Setting name="stock-label" />
      {simulated && <Setting name="seed" />}
    </>
  );
}

interface MarketSettingsProps {
  simulated: boolean;
  hasDates: boolean;
  /** What `auto` comes to for the step and for the number of regimes. */
  step: string | undefined;
  regimes: number | undefined;
  failedSetting: string | undefined;
}

export function MarketSettings({
  simulated,
  hasDates,
  step,
  regimes,
  failedSetting,
}: MarketSettingsProps): JSX.Element {
  const { source } = info.value;
  return (
    <SettingsPanel groups={["NetworkParams", "StepParams", "RegimeParams", "ShapeParams", "EntropyParams"]}>
      <fieldset>
        <legend>Networks</legend>
        {source === "correlations" && <Correlations simulated={simulated} />}
        {source === "edges" && <Setting name="step" auto={step} isAtFault={failedSetting === "step"} />}
        <Setting name="regimes" auto={regimes?.toString()} />
      </fieldset>
      <fieldset>
        <legend>Shapes</legend>
        <ShapeTiles defaults={DEFAULT_SHAPES} />
        <Folded title="Entropy">
          {source !== "correlations" && <Setting name="von-neumann" />}
          {["depth", "beta", "sigma", "r-min", "r-max", "dr"].map((name) => (
            <Setting name={name} />
          ))}
        </Folded>
      </fieldset>
      {hasDates && <Events />}
    </SettingsPanel>
  );
}
