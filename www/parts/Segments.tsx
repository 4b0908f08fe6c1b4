import type { JSX } from "preact";
import { explained } from "./explained";

interface SegmentsProps<Value extends string> {
  label: string;
  value: Value;
  /** Each value, its words, and what it does. */
  options: readonly (readonly [Value, string, string?])[];
  onChange: (value: Value) => void;
}

/** A choice among a few values, all in sight. */
export function Segments<Value extends string>({
  label,
  value,
  options,
  onChange,
}: SegmentsProps<Value>): JSX.Element {
  return (
    <div class="segments" role="group" aria-label={label}>
      {options.map(([option, words, meaning]) => (
        <button
          aria-pressed={option === value}
          {...explained(words, meaning)}
          onClick={() => onChange(option)}
        >
          {words}
        </button>
      ))}
    </div>
  );
}
