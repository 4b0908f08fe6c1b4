import type { JSX } from "preact";
import { EntropySettings, KernelSettings } from "../parts/KernelSettings";
import { ShapeIcon } from "../parts/marks";
import { Setting } from "../parts/Setting";
import { Folded, SettingsPanel } from "../parts/SettingsPanel";
import { TWELVE, shapesOn, switchShape } from "../parts/shapeSwitches";
import { shapes } from "../state/settings";
import { KERNEL_GROUPS } from "./state";

function ShapeSwitches(): JSX.Element {
  const on = shapesOn(TWELVE);
  return (
    <Folded title={`Shapes counted: ${on.length}`}>
      <div class="counted-shapes">
        {shapes.map(({ shape }) => (
          <button
            aria-label={shape}
            title={shape}
            aria-pressed={on.includes(shape)}
            onClick={() => switchShape(shape, TWELVE)}
          >
            <ShapeIcon shape={shape} />
          </button>
        ))}
      </div>
    </Folded>
  );
}

export function ClassifySettings(): JSX.Element {
  return (
    <SettingsPanel groups={["Classify", "Chance", ...KERNEL_GROUPS]}>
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
        <ShapeSwitches />
      </div>
      <EntropySettings />
    </SettingsPanel>
  );
}
