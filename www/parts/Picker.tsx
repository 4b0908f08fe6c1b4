// A menu that can be searched once it is long, as a list of a table's columns may be.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Dialog } from "./Dialog";
import { IconButton } from "./Icon";

/** A longer list gets a search. */
export const LONG_LIST = 12;
/** The most entries that a menu or a search shows at once. */
const MAX_SHOWN = 200;

export type Option = readonly [value: string, words: string];

export const contains = (words: string, text: string): boolean =>
  words.toLowerCase().includes(text.trim().toLowerCase());

interface SearchDialogProps<Entry> {
  title: string;
  entries: readonly Entry[];
  wordsOf: (entry: Entry) => string;
  onClose: () => void;
  /** Takes the first entry found. */
  onEnter?: (entry: Entry) => void;
  children: (found: Entry[]) => ComponentChildren;
}

/** A dialog that lists those of some entries whose words hold what is typed. */
export function SearchDialog<Entry>(props: SearchDialogProps<Entry>): JSX.Element {
  const { title, entries, wordsOf, onClose, onEnter, children } = props;
  const [text, setText] = useState("");
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);
  const found = entries.filter((entry) => contains(wordsOf(entry), text));
  return (
    <Dialog title={title} onClose={onClose}>
      <input
        ref={field}
        type="search"
        class="finder"
        aria-label="Part of a name"
        placeholder="Part of a name"
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
        onKeyDown={({ key }) => key === "Enter" && found[0] && onEnter?.(found[0])}
      />
      <p class="hint" role="status">
        {found.length.toLocaleString("en")} of {entries.length.toLocaleString("en")}
        {found.length > MAX_SHOWN && `, of which these are the first ${MAX_SHOWN}`}
      </p>
      <div class="found">{children(found.slice(0, MAX_SHOWN))}</div>
    </Dialog>
  );
}

interface PickerProps {
  label: string;
  value: string;
  options: readonly Option[];
  onChange: (value: string) => void;
}

export function Picker({ label, value, options, onChange }: PickerProps): JSX.Element {
  const [isSearching, setSearching] = useState(false);
  const choose = ([chosen]: Option): void => {
    setSearching(false);
    onChange(chosen);
  };
  const shown = options.filter(([option], position) => position < MAX_SHOWN || option === value);
  return (
    <span class="picker">
      <select
        aria-label={label}
        value={value}
        onChange={({ currentTarget }) => onChange(currentTarget.value)}
      >
        {shown.map(([option, words]) => (
          <option key={option} value={option}>
            {words}
          </option>
        ))}
      </select>
      {options.length > LONG_LIST && (
        <IconButton icon="search" label={`Search the list: ${label}`} onClick={() => setSearching(true)} />
      )}
      {isSearching && (
        <SearchDialog
          title={label}
          entries={options}
          wordsOf={([, words]) => words}
          onEnter={choose}
          onClose={() => setSearching(false)}
        >
          {(found) => found.map((option) => <button onClick={() => choose(option)}>{option[1]}</button>)}
        </SearchDialog>
      )}
    </span>
  );
}
