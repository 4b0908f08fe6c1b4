// The settings from entropy to kernel, which Explore and Classify share.
import type { JSX } from "preact";
import { unlessRefused } from "../base/failure";
import { changes, setting } from "../state/settings";
import { physical } from "../wasm/lsek";
import { Setting } from "./Setting";
import { Folded } from "./SettingsPanel";

/** The groups of settings that shape a Gram matrix. */
export const KERNEL_GROUPS = ["ShapeParams", "EntropyParams", "FeatureParams", "BaseKernelParams"];

export function EntropySettings(): JSX.Element {
  const law = unlessRefused(() => physical(changes.value));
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
        {law ? (
          <>
            These come to{" "}
            <b>
              <i>a</i> = {law.a}
            </b>
          </>
        ) : (
          "These give no valid entropy."
        )}
      </p>
      {law?.remark && <p class="hint">{law.remark}</p>}
    </fieldset>
  );
}

/** Only those that act on the chosen method and kernel. `gamma` is what the data made of it. */
export function KernelSettings({ gamma }: { gamma?: string }): JSX.Element {
  const method = setting("method").text.value;
  const kernel = setting("kernel").text.value;
  const hasBaseKernel = method === "lsek" || method === "counts";
  const isDeep = method === "lsek-context" || method === "wl-oa";
  return (
    <fieldset>
      <legend>Kernel</legend>
      <Setting name="method" />
      {hasBaseKernel && <Setting name="scale" />}
      {hasBaseKernel && <Setting name="kernel" />}
      {hasBaseKernel && ["rbf", "poly", "sigmoid"].includes(kernel) && (
        <>
          <Setting name="gamma" auto={gamma} />
          <Setting name="gamma-factor" />
          {kernel === "poly" && <Setting name="degree" />}
          {kernel !== "rbf" && <Setting name="offset" auto={kernel === "poly" ? "1" : "0"} />}
        </>
      )}
      {(hasBaseKernel || isDeep) && <Setting name="context" auto={isDeep ? "3" : "0"} />}
      {method === "gk" && <Setting name="seed" />}
    </fieldset>
  );
}
