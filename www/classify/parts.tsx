// Small pieces that several panes of Classify share.
import type { JSX } from "preact";
import { Icon } from "../parts/Icon";
import { showGraph } from "../selection/state";
import type { Note } from "../wasm/lsek";
import { type Run, running, startRun } from "./runs";

interface RunButtonProps {
  name: string;
  work: (run: Run) => Promise<void>;
  /** What it runs, for screen readers, where it is not the view's main button. */
  of?: string;
  /** How long it would take, if that is long. */
  wait: string | undefined;
  disabled: boolean;
}

export function RunButton({ name, work, of, wait, disabled }: RunButtonProps): JSX.Element {
  const run = running.value?.name === name ? running.value : undefined;
  const words = run ? "Stop" : "Run";
  return (
    <>
      {wait && <span class="hint">{wait}</span>}
      <button
        class={of ? "run" : "run primary"}
        aria-label={of && `${words}: ${of}`}
        aria-disabled={disabled && !run}
        onClick={() => (run ? run.stop() : disabled || startRun(name, work))}
      >
        <Icon name={run ? "pause" : "play"} />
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

/** A graph's title, which opens it in Explore. */
export function GraphLink({ number, title }: { number: number; title: string }): JSX.Element {
  return (
    <button class="link" title={title} onClick={() => showGraph(number)}>
      {title}
    </button>
  );
}
