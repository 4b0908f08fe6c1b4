import type { JSX } from "preact";
import { EntropySettings, KERNEL_GROUPS, KernelSettings } from "../parts/KernelSettings";
import { Setting } from "../parts/Setting";
import { Folded, SettingsPanel } from "../parts/SettingsPanel";
import { TWELVE, shapesOn } from "../parts/shapeSwitches";
import { ShapeTiles } from "../parts/ShapeTiles";

export function ClassifySettings(): JSX.Element {
  return (
    <SettingsPanel groups={["Classify", "Seed", ...KERNEL_GROUPS]}>
      <fieldset>
        <legend>Cross-validation</legend>
        <Setting name="repeats" />
        <Setting name="seed" />
        <Folded title="Folds, weights and sample">
          <Setting name="fold-count" />
          <Setting name="class-weights" />
          <Setting name="sample" auto="all" />
        </Folded>
      </fieldset>
      <div class="searched">
        <KernelSettings />
        <p class="hint">
          Cross-validation chooses C, and also γ, or the context depth of lsek-context and wl-oa, unless you
          type one.
        </p>
        <Folded title={`Shapes counted: ${shapesOn(TWELVE).length}`}>
          <ShapeTiles defaults={TWELVE} />
        </Folded>
      </div>
      <EntropySettings />
    </SettingsPanel>
  );
}
