import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../parts/Dialog";
import { setting } from "../state/settings";
import { type Question, question } from "./opening";

/** Asks what a reader could not safely guess. Closing it leaves the data as it was. */
export function Asking({ text, setting: name, options, answer }: Question): JSX.Element {
  const { spec } = setting(name);
  const choices = spec.control.kind === "one" ? spec.control.choices : [];
  // A list of names is only a suggestion, so it can be edited.
  const isTyped = options.length === 0 || name === "tickers";
  const [typed, setTyped] = useState(options[0] ?? "");
  return (
    <Dialog title={spec.title} onClose={() => (question.value = undefined)}>
      <p role="alert">{text}</p>
      {isTyped ? (
        <form
          class="data-form"
          onSubmit={(event) => {
            event.preventDefault();
            answer(typed);
          }}
        >
          <input
            type="text"
            aria-label={spec.title}
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
          <p class="hint">{spec.meaning}</p>
          <button class="primary">Open</button>
        </form>
      ) : (
        <ul class="data-list">
          {options.map((option) => (
            <li>
              <button onClick={() => answer(option)}>{option}</button>
              <span class="hint">{choices.find(({ value }) => value === option)?.meaning}</span>
            </li>
          ))}
        </ul>
      )}
    </Dialog>
  );
}
