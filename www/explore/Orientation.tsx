// Explore's top line, with the method menu and the Settings button, and the settings that it opens.
import type { JSX } from "preact";
import { graphs } from "../data/current";
import { isOneNetwork } from "../data/neighbourhoods";
import { Icon } from "../parts/Icon";
import { Ignored } from "../parts/Ignored";
import { EntropySettings, KERNEL_GROUPS, KernelSettings } from "../parts/KernelSettings";
import { Setting } from "../parts/Setting";
import { SettingsBody } from "../parts/SettingsPanel";
import { changesIn, methods, setting } from "../state/settings";
import { REWIRING_GROUPS } from "./network/MotifPane";
import { beside, method, showsSettings } from "./state";

export function MethodMenu(props: {
  label: string;
  value: string;
  onChange: (method: string) => void;
}): JSX.Element {
  return (
    <select
      aria-label={props.label}
      value={props.value}
      onChange={({ currentTarget }) => props.onChange(currentTarget.value)}
    >
      {methods.map((card) => (
        <option value={card.method}>{card.title}</option>
      ))}
    </select>
  );
}

/** One network is compared with no other, so it has a method only if a baseline was chosen before. */
const hasKernel = (): boolean => !isOneNetwork(graphs.value) || method.value.kind !== "graphlets";

const settingGroups = (): string[] => [
  ...(hasKernel() ? KERNEL_GROUPS : ["ShapeParams", "EntropyParams"]),
  ...(isOneNetwork(graphs.value) ? REWIRING_GROUPS : []),
];

function Sentence(): JSX.Element {
  if (isOneNetwork(graphs.value))
    return (
      <p>
        <b>This is one network.</b> Choose a count to see it, or test it against chance in Motifs.
      </p>
    );
  return (
    <p>
      <b>Each point is a {graphs.value?.noun ?? "graph"}.</b>{" "}
      {beside.value ? "Two methods map the same set." : `Near points share ${method.value.shared}.`} Click
      one.
    </p>
  );
}

export function Orientation(): JSX.Element {
  const changed = Object.keys(changesIn((group) => settingGroups().includes(group))).filter(
    (it) => it !== "method",
  );
  const other = method.value.method === "wl" ? "lsek" : "wl";
  return (
    <div class="orientation">
      <div class="orientation-text">
        <Sentence />
        {!isOneNetwork(graphs.value) && <Ignored />}
      </div>
      <div class="tools">
        {hasKernel() && (
          <MethodMenu
            label="Method"
            value={method.value.method}
            onChange={(name) => (setting("method").text.value = name)}
          />
        )}
        {!isOneNetwork(graphs.value) && (
          <button
            aria-label="Second map"
            title="Put another method's map beside this one"
            aria-pressed={beside.value !== undefined}
            onClick={() => (beside.value = beside.value ? undefined : other)}
          >
            <Icon name="columns" />
            <span>Second map</span>
          </button>
        )}
        <button
          aria-label="Settings"
          aria-expanded={showsSettings.value}
          title={changed.length > 0 ? `Changed: ${changed.join(", ")}` : undefined}
          data-changed={changed.length > 0 || undefined}
          onClick={() => (showsSettings.value = !showsSettings.value)}
        >
          <Icon name="sliders" />
          <span>Settings</span>
        </button>
      </div>
    </div>
  );
}

/** Explore's settings, the most influential first. `gamma` is the value that `auto` resolves to. */
export function ExploreSettings({ gamma }: { gamma: string | undefined }): JSX.Element {
  return (
    <aside class="settings" aria-label="Settings">
      <SettingsBody groups={settingGroups()}>
        {isOneNetwork(graphs.value) && (
          <fieldset>
            <legend>Motifs</legend>
            <Setting name="copies" />
            <Setting name="swaps" />
            <Setting name="seed" />
          </fieldset>
        )}
        {hasKernel() && <KernelSettings gamma={gamma} withoutMethod />}
        <EntropySettings />
      </SettingsBody>
    </aside>
  );
}
