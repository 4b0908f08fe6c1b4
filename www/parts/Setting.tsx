// The control for any setting, made from its description in Rust.
import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";
import { failureOf } from "../base/failure";
import { methodCard, setting } from "../state/settings";
import { checkSetting } from "../wasm/lsek";

interface SettingProps {
  name: string;
  /** The value that `auto` resolves to. */
  auto?: string;
  /** The choices to offer, instead of the setting's own. */
  options?: string[];
  /** The signal to read and write, instead of the page's own setting. */
  text?: Signal<string>;
  /** Takes a valid new value, instead of setting it. */
  onChange?: (value: string) => void;
  /** Whether its value does not fit the data. The pane that needs it says why. */
  isAtFault?: boolean;
}

export function Setting({
  name,
  auto,
  options,
  text = setting(name).text,
  onChange,
  isAtFault = false,
}: SettingProps): JSX.Element {
  const { spec } = setting(name);
  const { control } = spec;
  const id = useId();
  const [explains, setExplains] = useState(false);
  const [draft, setDraft] = useState<{ typed: string; refusal?: string }>();
  useLayoutEffect(() => setDraft(undefined), [text.value]);

  const set = (typed: string): void => {
    try {
      const value = checkSetting(name, typed.trim() === "" ? spec.default : typed);
      if (onChange) onChange(value);
      else text.value = value;
      setDraft(undefined);
    } catch (thrown) {
      setDraft({ typed, refusal: failureOf(thrown).message });
    }
  };
  const isAuto = text.value === "auto";
  const choices =
    options?.map((value) => ({ value, meaning: "" })) ??
    (control.kind === "one" ? control.choices : undefined);
  const chosen =
    isAuto && control.kind === "many" ? control.choices.map(({ value }) => value) : text.value.split(",");
  const toggled = (value: string): string =>
    (chosen.includes(value) ? chosen.filter((other) => other !== value) : [...chosen, value]).join(",");

  return (
    <div class={`setting setting-${choices ? "one" : control.kind}`} data-setting={name}>
      <span class="setting-name">
        <label id={`${id}-name`} for={id} title={spec.meaning}>
          {spec.title}
        </label>
        <button
          class="ask"
          aria-label={`Explain: ${name}`}
          aria-expanded={explains}
          onClick={() => setExplains(!explains)}
        >
          ?
        </button>
      </span>
      {choices ? (
        <select id={id} value={text.value} onChange={({ currentTarget }) => set(currentTarget.value)}>
          {choices.map(({ value, meaning }) => (
            <option value={value} title={meaning}>
              {value === "auto" && auto
                ? `auto (${auto})`
                : name === "method"
                  ? methodCard(value).title
                  : value}
            </option>
          ))}
        </select>
      ) : control.kind === "many" ? (
        <div class="checks" role="group" aria-labelledby={`${id}-name`}>
          {control.choices.map(({ value, meaning }) => (
            <label title={meaning}>
              <input
                type="checkbox"
                checked={chosen.includes(value)}
                disabled={text.value === value}
                onChange={() => set(toggled(value))}
              />{" "}
              {value}
            </label>
          ))}
        </div>
      ) : (
        <input
          id={id}
          type="text"
          autocomplete="off"
          spellcheck={false}
          value={draft?.typed ?? (isAuto ? "" : text.value)}
          placeholder={isAuto ? (auto ?? "auto") : undefined}
          aria-invalid={draft ? draft.refusal !== undefined : isAtFault}
          onInput={({ currentTarget }) => setDraft({ typed: currentTarget.value })}
          onChange={({ currentTarget }) => set(currentTarget.value)}
        />
      )}
      {control.kind === "number" && control.slider && (
        <input
          type="range"
          aria-labelledby={`${id}-name`}
          min={control.slider.from}
          max={control.slider.to}
          step={control.slider.step}
          value={isAuto ? (auto ?? control.slider.from) : text.value}
          onInput={({ currentTarget }) => set(currentTarget.value)}
        />
      )}
      {explains && (
        <p class="hint">
          {spec.meaning}{" "}
          {choices
            ?.find(({ value }) => value === text.value)
            ?.meaning.replace(/^./, (first) => `${text.value}: ${first}`)}
        </p>
      )}
      {draft?.refusal && (
        <p class="refusal" role="alert">
          {draft.refusal}
        </p>
      )}
    </div>
  );
}
