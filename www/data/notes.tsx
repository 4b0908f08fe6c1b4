// The readers' notes, as the banner, the summary and Predict show them.
import type { JSX } from "preact";
import { capitalised } from "../base/words";
import { messages } from "../state/messages";
import type { Note } from "../wasm/lsek";

const UNREADABLE = "unreadable molecule ";

export const isUnreadable = ({ item }: Note): boolean => item.startsWith(UNREADABLE);

/** The notes that could change the result, less the line for each unreadable row. */
export const warningsAmong = (notes: Note[]): Note[] =>
  notes.filter((note) => note.warning && !isUnreadable(note));

export const asSentence = ({ item, value }: Note): string => `${capitalised(item)}: ${value}`;

export function NoteTable({ notes }: { notes: Note[] }): JSX.Element {
  return (
    <table class="numbers note-table">
      <tbody>
        {notes.map(({ item, value, warning }) => (
          <tr data-warning={warning || undefined}>
            <th scope="row">{item}</th>
            <td>{/^\d{4,}$/.test(value) ? Number(value).toLocaleString("en") : value}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function UnreadableRows({ notes }: { notes: Note[] }): JSX.Element | null {
  const rows = notes
    .filter(isUnreadable)
    .map(({ item, value }) => ({ item: item.replace(UNREADABLE, "row "), value, warning: false }));
  if (rows.length === 0) return null;
  return (
    <section class="unreadable">
      <h3>Molecules that could not be read</h3>
      <NoteTable notes={rows} />
    </section>
  );
}

/** The page's errors again, for a dialog that covers them. */
export function Errors(): JSX.Element {
  return <>{messages.value.map(({ text, isError }) => isError && <p class="refusal">{text}</p>)}</>;
}
