import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../parts/Dialog";
import { setting } from "../state/settings";
import type { Changes } from "../wasm/lsek";
import { ColumnRoles } from "./ColumnRoles";
import { type Question, closeQuestion } from "./questions";
import { WeightCutoff } from "./WeightCutoff";

function TypedAnswer({ setting: name, options, answer }: Question): JSX.Element {
  const { spec } = setting(name);
  const [typed, setTyped] = useState(options[0] ?? "");
  return (
    <form
      class="data-form"
      onSubmit={(event) => {
        event.preventDefault();
        answer({ [name]: typed });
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
  );
}

function ListedAnswers({ setting: name, options, answer }: Question): JSX.Element {
  const { control } = setting(name).spec;
  const choices = control.kind === "one" ? control.choices : [];
  return (
    <ul class="data-list">
      {options.map((option) => (
        <li>
          <button onClick={() => answer({ [name]: option })}>{option}</button>
          <span class="hint">{choices.find(({ value }) => value === option)?.meaning}</span>
        </li>
      ))}
    </ul>
  );
}

function Answers(question: Question): JSX.Element {
  const { setting: name, options, preview, answer } = question;
  if (preview && "weights" in preview)
    return <WeightCutoff preview={preview.weights} choices={{}} action="Open" onChoose={answer} />;
  if (preview) {
    // A list of roles can be chosen in the table. The other options name a table of another shape.
    const shapes = options.filter((option) => !option.includes(","));
    return (
      <>
        <ColumnRoles preview={preview.columns} action="Open" onChoose={answer} />
        {shapes.length > 0 && <h3>Or read it as</h3>}
        {shapes.length > 0 && <ListedAnswers {...question} options={shapes} />}
      </>
    );
  }
  // A list of tickers is only a suggestion, so it can be edited.
  return options.length === 0 || name === "tickers" ? (
    <TypedAnswer {...question} />
  ) : (
    <ListedAnswers {...question} />
  );
}

/** Asks what a reader could not safely guess. Closing it leaves the data as it was. */
export function QuestionDialog(question: Question): JSX.Element {
  const answer = (choices: Changes): void => {
    closeQuestion();
    question.answer(choices);
  };
  return (
    <Dialog
      title={
        question.preview && "weights" in question.preview
          ? "Edge weights"
          : setting(question.setting).spec.title
      }
      onClose={closeQuestion}
    >
      <p role="alert">{question.text}</p>
      {question.offers.length > 0 && (
        <div class="tools offers">
          {question.offers.map(({ label, run }) => (
            <button
              onClick={() => {
                closeQuestion();
                run();
              }}
            >
              {label}
            </button>
          ))}
        </div>
      )}
      <Answers {...question} answer={answer} />
    </Dialog>
  );
}
