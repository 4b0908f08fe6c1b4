// The controls for how a dataset is read: one for each guess, and the other reading settings in a fold.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { busy } from "../base/activity";
import type { Opened } from "../engine/client";
import { Setting } from "../parts/Setting";
import { Folded } from "../parts/SettingsPanel";
import { readingSpecs, setting } from "../state/settings";
import type { Changes, Guess } from "../wasm/lsek";
import { CLASS_NAMES, changeChoices } from "./choices";
import { ColumnRoles } from "./ColumnRoles";
import type { Held } from "./current";
import { type Dataset, isOwn } from "./library";
import { cutNeighbourhoods, isOneNetwork } from "./neighbourhoods";
import { WeightCutoff } from "./WeightCutoff";

const RADII = ["0", "1", "2", "3"];
/** The most names that get a box each. */
const MAX_NAMES = 200;

interface ChoicesProps {
  dataset: Dataset;
  held: Held;
}

function Choice({
  dataset,
  guess: { setting: name, value, options },
}: {
  dataset: Dataset;
  guess: Guess;
}): JSX.Element {
  const { spec } = setting(name);
  const choose = (chosen: string): void =>
    name === "neighbourhoods" ? cutNeighbourhoods(chosen) : changeChoices(dataset, { [name]: chosen });
  // Shown while the files are read again. If that fails, the control returns to the value in use.
  const [pending, setPending] = useState<string>();
  useLayoutEffect(() => {
    if (!busy.value) setPending(undefined);
  }, [busy.value]);
  if (options.length === 0) return <Setting name={name} auto={value} onChange={choose} />;
  return (
    <label title={spec.meaning}>
      <span>{spec.title}</span>
      <select
        aria-label={spec.title}
        value={pending ?? value}
        onChange={({ currentTarget }) => {
          setPending(currentTarget.value);
          choose(currentTarget.value);
        }}
      >
        {[...new Set([...options, value])].map((option) => (
          <option value={option}>
            {name === "neighbourhoods" && option === "0" ? "whole network" : option}
          </option>
        ))}
      </select>
    </label>
  );
}

interface NamesProps {
  dataset: Dataset;
  /** A setting that lists `key=name` between separators. */
  name: string;
  separator: string;
  pairs: (readonly [key: string, name: string])[];
}

function Names({ dataset, name, separator, pairs }: NamesProps): JSX.Element | null {
  const { spec } = setting(name);
  const rename = (key: string, typed: string): void =>
    changeChoices(dataset, (choices): Changes => {
      const others =
        choices[name]?.split(separator).filter((entry) => !entry.trim().startsWith(`${key}=`)) ?? [];
      const fresh = typed.replaceAll(separator, " ").replaceAll("=", " ").trim();
      return { [name]: [...others, ...(fresh ? [`${key}=${fresh}`] : [])].join(separator) || spec.default };
    });
  if (pairs.length === 0) return null;
  return (
    <section>
      <h3>{spec.title}</h3>
      <div class="data-fields">
        {pairs.slice(0, MAX_NAMES).map(([key, value]) => (
          <label key={key}>
            <span>{key}</span>
            <input
              key={value}
              type="text"
              aria-label={`Name of ${key}`}
              defaultValue={value}
              onChange={({ currentTarget }) => rename(key, currentTarget.value)}
            />
          </label>
        ))}
      </div>
    </section>
  );
}

function tickersOf({ guesses }: Opened): NamesProps["pairs"] {
  const entries = guesses.find((guess) => guess.setting === "tickers")?.value.split(",") ?? [];
  return entries.map((entry) => [
    entry.slice(0, entry.lastIndexOf("=")),
    entry.slice(entry.lastIndexOf("=") + 1),
  ]);
}

/** The guesses that get a plain control. */
function plainGuesses(opened: Opened): Guess[] {
  const guesses = opened.guesses.filter((guess) => guess.setting !== "tickers" && !guess.preview);
  const offersRadius = isOneNetwork(opened) && !guesses.some((guess) => guess.setting === "neighbourhoods");
  return offersRadius ? [...guesses, { setting: "neighbourhoods", value: "0", options: RADII }] : guesses;
}

export function ReadingChoices({ dataset, held: { opened } }: ChoicesProps): JSX.Element {
  const guesses = plainGuesses(opened);
  const covered = new Set([...guesses, ...opened.guesses].map((guess) => guess.setting)).add(CLASS_NAMES);
  const others = isOwn(dataset) ? readingSpecs(dataset.kind).filter(({ name }) => !covered.has(name)) : [];
  return (
    <>
      {guesses.length + others.length > 0 && (
        <section>
          <h3>How it was read</h3>
          <div class="data-fields">
            {guesses.map((guess) => (
              <Choice key={guess.setting} dataset={dataset} guess={guess} />
            ))}
          </div>
          {others.length > 0 && (
            <Folded title="More choices">
              {others.map(({ name }) => (
                <Setting
                  key={name}
                  name={name}
                  onChange={(value) => changeChoices(dataset, { [name]: value })}
                />
              ))}
            </Folded>
          )}
        </section>
      )}
      <Names
        dataset={dataset}
        name={CLASS_NAMES}
        separator=";"
        pairs={opened.codes.map((code, index) => [code, opened.classes[index] ?? code])}
      />
      <Names dataset={dataset} name="tickers" separator="," pairs={tickersOf(opened)} />
    </>
  );
}

/** The choices that are made on a preview of the data. */
export function PreviewChoices({ dataset, held: { opened, choices } }: ChoicesProps): JSX.Element {
  const previews = opened.guesses.flatMap(({ preview }) => preview ?? []);
  const columns = previews.find((preview) => "columns" in preview)?.columns;
  const weights = previews.find((preview) => "weights" in preview)?.weights;
  const choose = (change: Changes): void => changeChoices(dataset, change);
  return (
    <>
      {columns && <h3>Columns of {columns.file}</h3>}
      {columns && (
        <ColumnRoles
          key={String(columns.suggested)}
          preview={columns}
          action="Use these roles"
          onChoose={choose}
        />
      )}
      {weights && <h3>Edge weights</h3>}
      {weights && (
        <WeightCutoff preview={weights} choices={choices} action="Use this cut-off" onChoose={choose} />
      )}
    </>
  );
}
