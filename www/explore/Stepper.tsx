import type { JSX } from "preact";
import { graphs } from "../data/current";
import { IconButton } from "../parts/Icon";

interface ChoiceProps {
  /** The number asked for, which runs ahead of the one shown when clicks come fast. */
  number: number;
  onChoose: (number: number) => void;
}

/** The first graph number that is at least `number`, or else the last. */
export function known(number: number): number {
  const numbers = graphs.value?.numbers ?? [];
  return numbers.find((other) => other >= number) ?? numbers.at(-1) ?? 1;
}

export function GraphNumber({ label, number, onChoose }: ChoiceProps & { label: string }): JSX.Element {
  return (
    <input
      type="number"
      aria-label={label}
      min={1}
      max={graphs.value?.numbers.at(-1)}
      value={known(number)}
      onChange={({ currentTarget }) => {
        const typed = Math.round(currentTarget.valueAsNumber);
        const next = known(Number.isNaN(typed) ? number : typed);
        currentTarget.value = String(next);
        onChoose(next);
      }}
    />
  );
}

export function Stepper({ number, onChoose }: ChoiceProps): JSX.Element {
  const numbers = graphs.value?.numbers ?? [];
  const step = (by: number): void =>
    onChoose(numbers.at((numbers.indexOf(known(number)) + by) % numbers.length) ?? 1);
  return (
    <>
      <IconButton icon="left" label="Previous graph" onClick={() => step(-1)} />
      <GraphNumber label="Go to graph number" number={number} onChoose={onChoose} />
      <span class="hint">
        {numbers.at(-1) === numbers.length ? "of" : "up to"} {numbers.at(-1)?.toLocaleString("en")}
      </span>
      <IconButton icon="right" label="Next graph" onClick={() => step(1)} />
    </>
  );
}
