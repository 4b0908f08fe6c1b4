import { batch } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { embedded, narrow } from "../state/page";
import { changesIn, setting } from "../state/settings";

interface SettingsPanelProps {
  /** The groups of settings that its Reset returns to their defaults. */
  groups: string[];
  children: ComponentChildren;
}

/** Some settings, and the button that resets them. */
export function SettingsBody({ groups, children }: SettingsPanelProps): JSX.Element {
  const changed = Object.keys(changesIn((group) => groups.includes(group))).map(setting);
  const reset = (): void => batch(() => changed.forEach(({ spec, text }) => (text.value = spec.default)));
  return (
    <div class="settings-body">
      {children}
      <button class="link" disabled={changed.length === 0} onClick={reset}>
        Reset to defaults
      </button>
    </div>
  );
}

/** A view's column of settings, which folds away on a narrow screen. */
export function SettingsPanel(props: SettingsPanelProps): JSX.Element | null {
  if (embedded.value) return null;
  return (
    <details class="settings" open={!narrow.value}>
      <summary tabIndex={narrow.value ? undefined : -1}>Settings</summary>
      <SettingsBody {...props} />
    </details>
  );
}

/** A collapsed section, for settings that are seldom used. */
export function Folded({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <details class="folded">
      <summary>{title}</summary>
      {children}
    </details>
  );
}
