import type { JSX } from "preact";
import { graphs } from "../data/current";
import { FileButton } from "../data/FileButton";
import { EntropySettings, KernelSettings } from "../parts/KernelSettings";
import { Setting } from "../parts/Setting";
import { Folded, SettingsPanel } from "../parts/SettingsPanel";
import { TWELVE, shapesOn } from "../parts/shapeSwitches";
import { ShapeTiles } from "../parts/ShapeTiles";
import { setting } from "../state/settings";
import { chooseFolds } from "./folds";
import { CLASSIFY_GROUPS } from "./runs";
import { scoreVersion } from "./saved";

/** A table can have hundreds of measured columns, none of which groups its graphs. */
const MAX_COLUMNS = 40;

function FoldsFile(): JSX.Element {
  const { text } = setting("folds");
  if (text.value === "auto")
    return (
      <FileButton
        words="Folds from a file…"
        onFiles={(files) => chooseFolds(files, () => scoreVersion.value++)}
      />
    );
  return (
    <p class="hint">
      The folds come from {text.value}.{" "}
      <button class="link" onClick={() => (text.value = "auto")}>
        Deal them instead
      </button>
    </p>
  );
}

export function ClassifySettings({ isRidge }: { isRidge: boolean }): JSX.Element {
  const data = graphs.value;
  const hasValues = data?.target !== undefined;
  const columns = (data?.groupColumns ?? []).slice(0, MAX_COLUMNS).map((name) => `column:${name}`);
  const splits = new Set(["random", "scaffold", ...columns, setting("split").text.value]);
  return (
    <SettingsPanel groups={CLASSIFY_GROUPS}>
      <fieldset>
        <legend>Cross-validation</legend>
        <Setting name="split" options={[...splits]} />
        {(!hasValues || setting("learner").text.value !== "auto") && <Setting name="learner" />}
        <Setting name="repeats" />
        <Setting name="seed" />
        <Folded title="Folds, weights and sample">
          <Setting name="fold-count" />
          {!hasValues && !isRidge && <Setting name="class-weights" />}
          <Setting name="sample" auto="all" />
          <Setting name="model-landmarks" />
          <FoldsFile />
        </Folded>
      </fieldset>
      <div class="searched">
        <KernelSettings />
        <p class="hint">
          Cross-validation chooses C or the ridge. It also chooses γ, the context depth, or whether to use
          attributes, unless you set that.
        </p>
        <Folded title={`Shapes counted: ${shapesOn(TWELVE).length}`}>
          <ShapeTiles defaults={TWELVE} />
        </Folded>
      </div>
      <EntropySettings />
    </SettingsPanel>
  );
}
