// What is to be predicted: a column of classes, a column of numbers, or such a column split in two.
import type { JSX } from "preact";
import { changeReading } from "../data/choices";
import { graphs } from "../data/current";
import { guessed } from "../data/targets";

const NONE = "none";

export function TargetChoice(): JSX.Element | null {
  const data = graphs.value;
  if (!data || data.numericColumns.length === 0) return null;
  const [target, itsClass] = [guessed(data, "target") ?? NONE, guessed(data, "class") ?? NONE];
  const classColumns = data.guesses.find(({ setting }) => setting === "class")?.options ?? [];
  const chosen = target === NONE ? `class:${itsClass}` : `target:${target}`;
  const choose = (value: string): void =>
    changeReading({ [value.slice(0, value.indexOf(":"))]: value.slice(value.indexOf(":") + 1) });
  return (
    <div class="target-choice">
      <label>
        Predict{" "}
        <select
          aria-label="What to predict"
          value={chosen}
          onChange={({ currentTarget }) => choose(currentTarget.value)}
        >
          {chosen === `class:${NONE}` && <option value={chosen}>Choose a column…</option>}
          <optgroup label="As a number">
            {data.numericColumns.map((name) => (
              <option value={`target:${name}`}>{name}</option>
            ))}
          </optgroup>
          <optgroup label="As classes">
            {classColumns
              .filter((name) => name !== NONE && (name === itsClass || !data.variedColumns.includes(name)))
              .map((name) => (
                <option value={`class:${name}`}>{name} (classes)</option>
              ))}
          </optgroup>
        </select>
      </label>
      {target !== NONE && (
        <label>
          or split it into two classes at{" "}
          <input
            key={target}
            type="number"
            step="any"
            aria-label="Class threshold"
            defaultValue={guessed(data, "class-threshold") ?? ""}
            onChange={({ currentTarget }) =>
              changeReading({ target, "class-threshold": currentTarget.value || "auto" })
            }
          />
        </label>
      )}
    </div>
  );
}
