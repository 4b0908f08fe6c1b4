// The settings from entropy to kernel, which Explore and Classify share.
import type { JSX } from "preact";
import { tryOrUndefined } from "../base/failure";
import { changes } from "../state/settings";
import { kernelControls, entropySummary } from "../wasm/lsek";
import { Setting } from "./Setting";
import { Folded } from "./SettingsPanel";

/** The groups of settings that shape a Gram matrix. */
export const KERNEL_GROUPS = ["ShapeParams", "EntropyParams", "FeatureParams", "BaseKernelParams"];

export function EntropySettings(): JSX.Element {
  const entropy = tryOrUndefined(() => entropySummary(changes.value));
  return (
    <fieldset>
      <legend>Entropy</legend>
      <Setting name="depth" />
      <Setting name="beta" />
      <Folded title="Shape of the well">
        {["sigma", "r-min", "r-max", "dr"].map((name) => (
          <Setting name={name} />
        ))}
      </Folded>
      <p class="outcome">
        {entropy ? (
          <>
            These act only through{" "}
            <b>
              <i>a</i> = {entropy.a}
            </b>
          </>
        ) : (
          "These give no valid entropy."
        )}
      </p>
      {/* It stays even when empty: Chromium drops a slider's drag when its fieldset gains or loses a child. */}
      <p class="hint">{entropy?.remark}</p>
    </fieldset>
  );
}

/** The settings that affect the chosen method and kernel. `gamma` is the value that `auto` resolves to. */
export function KernelSettings({
  gamma,
  withoutMethod,
}: {
  gamma?: string;
  withoutMethod?: boolean;
}): JSX.Element {
  return (
    <fieldset>
      <legend>Kernel</legend>
      {!withoutMethod && <Setting name="method" />}
      {withoutMethod && kernelControls(changes.value).length === 0 && (
        <p class="hint">This method has no settings.</p>
      )}
      {kernelControls(changes.value).map(({ name, auto }) => (
        <Setting key={name} name={name} auto={name === "gamma" ? gamma : auto} />
      ))}
    </fieldset>
  );
}
