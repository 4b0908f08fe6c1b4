// Small pieces that several panes of Classify share.
import type { JSX } from "preact";
import type { Task } from "../base/activity";
import { Icon } from "../parts/Icon";
import type { Note } from "../wasm/lsek";
import type { Run } from "./runs";

interface RunButtonProps {
  run: Run;
  work: (task: Task) => Promise<void>;
  /** What it runs, for screen readers, where it is not the view's main button. */
  of?: string;
  /** How long it would take, if that is long. */
  wait: string | undefined;
  disabled: boolean;
}

export function RunButton({ run, work, of, wait, disabled }: RunButtonProps): JSX.Element {
  const words = run.isRunning ? "Stop" : "Run";
  return (
    <>
      {wait && <span class="hint">{wait}</span>}
      <button
        class={of ? "run" : "run primary"}
        aria-label={of && `${words}: ${of}`}
        aria-disabled={disabled && !run.isRunning}
        onClick={() => (run.isRunning ? run.stop() : disabled || run.start(work))}
      >
        <Icon name={run.isRunning ? "pause" : "play"} />
        {words}
      </button>
    </>
  );
}

/** Over a chart that is still empty. */
export const RunPrompt = (): JSX.Element => <p class="run-prompt">Press Run to fill this in.</p>;

export function Pairs({ pairs, kind }: { pairs: Note[]; kind: string }): JSX.Element {
  return (
    <dl class={kind}>
      {pairs.map(({ item, value }) => (
        <div>
          <dt>{item}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
