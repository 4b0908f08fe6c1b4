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

/** Hints for the answers to free-text settings, for which Rust lists none. Keyed by `SETTING ANSWER`. */
const MEANINGS: Record<string, string> = {
  "columns matrix": "A row and a column for each node. An entry other than 0 is an edge.",
  "columns edge-per-column": "A row of sources above a row of targets.",
  "class none": "The graphs have no classes.",
  "sheet all": "Their graphs together make one set.",
};

function ListedAnswers({ setting: name, options, preview, answer }: Question): JSX.Element {
  const { control } = setting(name).spec;
  const choices = control.kind === "one" ? control.choices : [];
  const examples = preview && "examples" in preview ? preview.examples : [];
  return (
    <ul class="data-list">
      {options.map((option, index) => (
        <li>
          <button onClick={() => answer({ [name]: option })}>{option}</button>
          <span class="hint">
            {examples[index] ??
              MEANINGS[`${name} ${option}`] ??
              choices.find(({ value }) => value === option)?.meaning}
          </span>
        </li>
      ))}
    </ul>
  );
}

function SharedCodesAnswer({ setting: name, answer }: Question): JSX.Element {
  return (
    <div class="data-form">
      <p class="hint">If they do not, give the labels names in both sets, such as C and N, and try again.</p>
      <div class="tools">
        <button onClick={() => answer({ [name]: "shared" })}>Yes, they mean the same</button>
        <button onClick={closeQuestion}>No, or not sure</button>
      </div>
    </div>
  );
}

function Answers(question: Question): JSX.Element {
  const { setting: name, options, preview, answer } = question;
  if (name === "label-codes") return <SharedCodesAnswer {...question} />;
  if (preview && "weights" in preview)
    return <WeightCutoff preview={preview.weights} choices={{}} action="Open" onChoose={answer} />;
  if (preview && "columns" in preview) {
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
