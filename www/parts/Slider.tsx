import type { JSX } from "preact";
import { useId } from "preact/hooks";

interface SliderProps {
  label: string;
  /** The present value in words. */
  words: string;
  range: [number, number];
  value: number;
  onChange: (value: number) => void;
}

/** A slider over whole numbers, for what is not a setting. */
export function Slider({ label, words, range: [min, max], value, onChange }: SliderProps): JSX.Element {
  const id = useId();
  return (
    <div class="setting">
      <label for={id}>{label}</label>
      <b aria-hidden="true">{words}</b>
      <input
        {...{ id, min, max, value }}
        type="range"
        aria-valuetext={words}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
      />
    </div>
  );
}
