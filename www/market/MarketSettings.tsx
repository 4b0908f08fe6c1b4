import type { JSX } from "preact";
import { Setting } from "../parts/Setting";
import { Folded, SettingsPanel } from "../parts/SettingsPanel";
import { ShapeTiles } from "../parts/ShapeTiles";
import { setting } from "../state/settings";
import { Events } from "./Events";
import { DEFAULT_SHAPES } from "./state";

export function MarketSettings({ simulated }: { simulated: boolean }): JSX.Element {
  return (
    <SettingsPanel groups={["NetworkParams", "ShapeParams", "EntropyParams"]}>
      <fieldset>
        <legend>Networks</legend>
        <Setting name="window" />
        <Setting name="series" />
        <Setting name="edge-rule" />
        {setting("edge-rule").text.value === "fixed" ? (
          <Setting key="threshold" name="threshold" />
        ) : (
          <Setting key="share" name="share" />
        )}
        <Setting name="stock-label" />
        {simulated && <Setting name="seed" />}
      </fieldset>
      <fieldset>
        <legend>Shapes</legend>
        <ShapeTiles defaults={DEFAULT_SHAPES} />
        <Folded title="Entropy">
          {["depth", "beta", "sigma", "r-min", "r-max", "dr"].map((name) => (
            <Setting name={name} />
          ))}
        </Folded>
      </fieldset>
      <Events />
    </SettingsPanel>
  );
}
