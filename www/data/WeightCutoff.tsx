// A histogram of the edges' weights, with a cut-off to choose by weight or by density.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { failureOf } from "../base/failure";
import { Figure } from "../parts/plot/Figure";
import { Segments } from "../parts/Segments";
import { setting } from "../state/settings";
import { type Changes, type WeightPreview, checkSetting, weightHistogram } from "../wasm/lsek";

const RULES = [
  ["density", "By density", "Keep the strongest edges of each graph"],
  ["min-weight", "By weight", "Keep the edges of at least one weight"],
] as const;
type Rule = (typeof RULES)[number][0];

const NO_CUTOFF = { density: "auto", "min-weight": "auto" };

interface WeightCutoffProps {
  preview: WeightPreview;
  /** The dataset's present choices. */
  choices: Changes;
  /** The words on its button. */
  action: string;
  onChoose: (choices: Changes) => void;
}

export function WeightCutoff({ preview, choices, action, onChoose }: WeightCutoffProps): JSX.Element {
  const suggested = { density: preview.densities.map(String), "min-weight": preview.cutoffs.map(String) };
  const middle = (of: Rule): string => choices[of] ?? suggested[of][suggested[of].length >> 1] ?? "";
  const [rule, setRule] = useState<Rule>(choices["min-weight"] === undefined ? "density" : "min-weight");
  const [values, setValues] = useState({ density: middle("density"), "min-weight": middle("min-weight") });
  const [refusal, setRefusal] = useState<string>();
  const value = values[rule];
  const cutoff =
    rule === "min-weight" && value.trim() !== "" && Number.isFinite(Number(value))
      ? Number(value)
      : undefined;
  const figure = useMemo(() => weightHistogram(preview, cutoff), [preview, cutoff]);
  const set = (to: Rule, text: string): void => {
    setRule(to);
    setValues({ ...values, [to]: text });
    setRefusal(undefined);
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    try {
      onChoose({ ...NO_CUTOFF, [rule]: checkSetting(rule, value) });
    } catch (thrown) {
      setRefusal(failureOf(thrown).message);
    }
  };
  const { spec } = setting(rule);
  return (
    <div class="data-form weight-cutoff">
      <Figure
        figure={figure}
        title="Edge weights"
        onPick={(_, { at }, { plot }) => {
          const point = plot.read(...at);
          if (point?.inside) set("min-weight", String(Number(point.x.toPrecision(2))));
        }}
      />
      <div class="tools">
        <Segments label="Cut-off" value={rule} options={RULES} onChange={(to) => set(to, values[to])} />
        {suggested[rule].map((option) => (
          <button aria-pressed={option === value} onClick={() => set(rule, option)}>
            {option}
          </button>
        ))}
      </div>
      <p class="hint">{spec.meaning}</p>
      <form class="tools" onSubmit={submit}>
        <label>
          {spec.title}{" "}
          <input
            type="text"
            inputMode="decimal"
            value={value}
            aria-invalid={refusal !== undefined}
            onInput={({ currentTarget }) => set(rule, currentTarget.value)}
          />
        </label>
        <button class="primary">{action}</button>
        <button type="button" onClick={() => onChoose({ ...NO_CUTOFF, density: "1" })}>
          Keep every edge
        </button>
      </form>
      {refusal && (
        <p class="refusal" role="alert">
          {refusal}
        </p>
      )}
    </div>
  );
}
