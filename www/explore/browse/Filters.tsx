import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Opened } from "../../engine/client";
import { type Option, Picker } from "../../parts/Picker";
import { shapes } from "../../state/settings";
import * as state from "./state";

function Bound({
  label,
  words,
  of,
}: {
  label: string;
  words: string;
  of: Signal<number | undefined>;
}): JSX.Element {
  return (
    <input
      type="number"
      step="any"
      aria-label={label}
      placeholder={words}
      value={of.value ?? ""}
      onChange={({ currentTarget: { valueAsNumber } }) =>
        (of.value = Number.isFinite(valueAsNumber) ? valueAsNumber : undefined)
      }
    />
  );
}

function Choice({
  label,
  of,
  options,
}: {
  label: string;
  of: Signal<string>;
  options: Option[];
}): JSX.Element {
  return <Picker label={label} value={of.value} options={options} onChange={(value) => (of.value = value)} />;
}

export function Filters({ data }: { data: Opened }): JSX.Element {
  const { classes, labels, labelTitles, fields } = data;
  const orders = fields.flatMap(({ key, title }): Option[] => [
    [key, `By ${title}, ascending`],
    [`-${key}`, `By ${title}, descending`],
  ]);
  return (
    <div class="filters" role="group" aria-label="Filter">
      <input
        type="search"
        aria-label="Search the graphs"
        placeholder="Search"
        value={state.search.value}
        onInput={({ currentTarget }) => (state.search.value = currentTarget.value)}
      />
      {classes.length > 1 && (
        <Choice
          label="Class to list"
          of={state.ofClass}
          options={[["", "Any class"], ...classes.map((name): Option => [name, name])]}
        />
      )}
      <div>
        <select
          aria-label="Graphlet to contain"
          value={state.hasShape.value ?? ""}
          onChange={({ currentTarget }) =>
            (state.hasShape.value = shapes.find(({ shape }) => shape === currentTarget.value)?.shape)
          }
        >
          <option value="">Any graphlets</option>
          {shapes.map(({ shape }) => (
            <option value={shape}>Has {shape}</option>
          ))}
        </select>
        {state.hasShape.value && labels.length > 1 && (
          <Choice
            label="Its root"
            of={state.hasRoot}
            options={[
              ["", "at any"],
              ...labels.map((name, label): Option => [name, `at ${labelTitles[label]}`]),
            ]}
          />
        )}
      </div>
      <div>
        <Choice
          label="Column to limit"
          of={state.rangeKey}
          options={fields.filter(({ isNumeric }) => isNumeric).map(({ key, title }) => [key, title])}
        />
        <Bound label="At least" words="from" of={state.rangeMin} />
        <Bound label="At most" words="to" of={state.rangeMax} />
      </div>
      {state.isGallery.value && (
        <Choice label="Order" of={state.sort} options={[["", "In file order"], ...orders]} />
      )}
    </div>
  );
}
