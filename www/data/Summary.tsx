// What was read, assumed and cleaned, with a control for each guess.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Opened } from "../engine/client";
import { Dialog } from "../parts/Dialog";
import { Setting } from "../parts/Setting";
import { messages } from "../state/messages";
import { setting } from "../state/settings";
import type { Guess, Note } from "../wasm/lsek";
import { cutNeighbourhoods, isOneNetwork } from "./neighbourhoods";
import { type Held, remove } from "./sources";

export const showsSummary = signal(false);

const RADII = ["0", "1", "2", "3"];
/** The most names that get a box each. */
const MOST_NAMES = 200;

const isUnreadable = ({ item }: Note): boolean => item.startsWith("unreadable molecule ");

function Choice({ setting: name, value, options }: Guess): JSX.Element {
  const { spec, text } = setting(name);
  const choose = (chosen: string): void =>
    name === "neighbourhoods" ? cutNeighbourhoods(chosen) : void (text.value = chosen);
  if (options.length === 0) return <Setting name={name} auto={value} />;
  return (
    <label title={spec.meaning}>
      <span>{spec.title}</span>
      <select
        aria-label={spec.title}
        value={value}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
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
  title: string;
  /** A setting that lists `key=name` between separators. */
  name: string;
  separator: string;
  pairs: (readonly [key: string, name: string])[];
}

function Names({ title, name, separator, pairs }: NamesProps): JSX.Element {
  const { spec, text } = setting(name);
  const rename = (key: string, typed: string): void => {
    const given = text.value === spec.default ? [] : text.value.split(separator);
    const fresh = typed.replaceAll(separator, " ").replaceAll("=", " ").trim();
    const entries = [
      ...given.filter((entry) => !entry.trim().startsWith(`${key}=`)),
      ...(fresh ? [`${key}=${fresh}`] : []),
    ];
    text.value = entries.join(separator) || spec.default;
  };
  return (
    <section>
      <h3>{title}</h3>
      <div class="data-fields">
        {pairs.slice(0, MOST_NAMES).map(([key, value]) => (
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

function NoteTable({ notes }: { notes: Note[] }): JSX.Element {
  return (
    <table class="numbers">
      <tbody>
        {notes.map(({ item, value }) => (
          <tr>
            <th scope="row">{item}</th>
            <td>{/^\d{4,}$/.test(value) && item !== "name" ? Number(value).toLocaleString("en") : value}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function tickersOf({ guesses }: Opened): NamesProps["pairs"] {
  const entries = guesses.find((guess) => guess.setting === "tickers")?.value.split(",") ?? [];
  return entries.map((entry) => [
    entry.slice(0, entry.lastIndexOf("=")),
    entry.slice(entry.lastIndexOf("=") + 1),
  ]);
}

/** What a later drop can add. A TU set, whose summary names no format, takes only its own files. */
function additions({ kind, summary }: Opened): string {
  if (kind === "prices") return "Drop more stocks or a table of sectors to add to them.";
  return summary.some(({ item }) => item === "format")
    ? "Drop a table of nodes or classes to add to them."
    : "";
}

export function Summary({ now }: { now: Held }): JSX.Element {
  const { source, opened } = now;
  const guesses = opened.guesses.filter((guess) => guess.setting !== "tickers");
  if (isOneNetwork(opened) && !guesses.some((guess) => guess.setting === "neighbourhoods")) {
    guesses.push({ setting: "neighbourhoods", value: "0", options: RADII });
  }
  const controlled = new Set(guesses.map((guess) => setting(guess.setting).spec.title.toLowerCase()));
  const unreadable = opened.summary.filter(isUnreadable);
  const tickers = tickersOf(opened);
  const close = (): void => void (showsSummary.value = false);
  return (
    <Dialog title={opened.name} onClose={close}>
      {source.about && <p>{source.about}</p>}
      {messages.value.map(({ text, isError }) => isError && <p class="refusal">{text}</p>)}
      <div class="data-summary">
        <section>
          <h3>What was read</h3>
          <NoteTable
            notes={opened.summary.filter(
              (note) => note.item !== "name" && !isUnreadable(note) && !controlled.has(note.item),
            )}
          />
        </section>
        <div class="data-choices">
          {guesses.length > 0 && (
            <section>
              <h3>How it was read</h3>
              <div class="data-fields">
                {guesses.map((guess) => (
                  <Choice key={guess.setting} {...guess} />
                ))}
              </div>
            </section>
          )}
          {opened.codes.length > 0 && (
            <Names
              title="Class names"
              name="class-names"
              separator=";"
              pairs={opened.codes.map((code, place) => [code, opened.classes[place] ?? code])}
            />
          )}
          {tickers.length > 0 && <Names title="Tickers" name="tickers" separator="," pairs={tickers} />}
          {source.files && (
            <section>
              <h3>Your files</h3>
              <p class="hint">They are kept in this browser, and sent nowhere. {additions(opened)}</p>
              <button
                onClick={() => {
                  close();
                  remove(source);
                }}
              >
                Remove from this browser
              </button>
            </section>
          )}
        </div>
      </div>
      {unreadable.length > 0 && (
        <>
          <h3>Molecules that could not be read</h3>
          <NoteTable
            notes={unreadable.map(({ item, value }) => ({
              item: item.replace("unreadable molecule", "row"),
              value,
            }))}
          />
        </>
      )}
    </Dialog>
  );
}
