// One sentence that says what the picture is, with the choice of method and the way to the settings.
import type { JSX } from "preact";
import { graphs } from "../data/current";
import { isOneNetwork } from "../data/neighbourhoods";
import { Icon } from "../parts/Icon";
import { Ignored } from "../parts/Ignored";
import { EntropySettings, KERNEL_GROUPS, KernelSettings } from "../parts/KernelSettings";
import { SettingsBody } from "../parts/SettingsPanel";
import { changesIn, methods, setting } from "../state/settings";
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

function Sentence(): JSX.Element {
  if (isOneNetwork(graphs.value))
    return <p>This is one network. Choose a count below to see what it counts.</p>;
  return (
    <p>
      <b>Each point is a {graphs.value?.noun ?? "graph"}.</b>{" "}
      {beside.value ? "Two methods map the same set." : `Near points share ${method.value.shared}.`} Click
      one.
    </p>
  );
}

export function Orientation(): JSX.Element {
  const changed = Object.keys(changesIn((group) => KERNEL_GROUPS.includes(group))).filter(
    (it) => it !== "method",
  );
  const other = method.value.method === "wl" ? "lsek" : "wl";
  return (
    <div class="orientation">
      <div>
        <Sentence />
        <Ignored />
      </div>
      <div class="tools">
        <MethodMenu
          label="Method"
          value={method.value.method}
          onChange={(name) => (setting("method").text.value = name)}
        />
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

/** Those that change the picture most come first. `gamma` is what the data made of it. */
export function ExploreSettings({ gamma }: { gamma: string | undefined }): JSX.Element {
  return (
    <aside class="settings" aria-label="Settings">
      <SettingsBody groups={KERNEL_GROUPS}>
        <KernelSettings gamma={gamma} withoutMethod />
        <EntropySettings />
      </SettingsBody>
    </aside>
  );
}
