// Progress with its Cancel, explanations, and messages.
import type { JSX } from "preact";
import { busy, cancelAll, cancelled, progress, resume, slow, unfinished } from "../base/activity";
import { explanation } from "../parts/explained";
import { IconButton } from "../parts/Icon";
import { messages, dismiss } from "../state/messages";

function timeLeft(seconds: number): string {
  if (seconds < 5) return "";
  return seconds < 90
    ? `about ${Math.round(seconds / 5) * 5} seconds left`
    : `about ${Math.round(seconds / 60)} minutes left`;
}

function Running(): JSX.Element {
  const { stage = "Working", share = 0, seconds = 0 } = progress.value ?? {};
  return (
    <div class="status">
      <span>
        {stage} <small>{timeLeft(seconds * (1 - share))}</small>
      </span>
      {share > 0 ? (
        <progress key="known" aria-label={stage} value={share} />
      ) : (
        <progress key="unknown" aria-label={stage} />
      )}
      <button onClick={cancelAll}>Cancel</button>
    </div>
  );
}

export function Status(): JSX.Element {
  return (
    <aside class="foot" aria-label="Progress">
      {explanation.value && (
        <p class="explanation">
          <b>{explanation.value.name}</b> {explanation.value.meaning}
        </p>
      )}
      {slow.value && <Running />}
      {!busy.value && (cancelled.value || unfinished.value > 0) && (
        <div class="status" role="status">
          <span>Stopped before the end.</span>
          <button onClick={resume}>Resume</button>
        </div>
      )}
    </aside>
  );
}

const sentence = (text: string): string => (/[.?!]$/.test(text) ? text : `${text}.`);

export function Messages(): JSX.Element {
  return (
    <aside class="messages" aria-label="Messages">
      {messages.value.map(({ text, isError, offers }) => (
        <div key={text} class={isError ? "message error" : "message"}>
          <div>
            <p role={isError ? "alert" : "status"}>{sentence(text)}</p>
            {offers.map(({ label, run }) => (
              <button
                onClick={() => {
                  dismiss(text);
                  run();
                }}
              >
                {label}
              </button>
            ))}
          </div>
          <IconButton icon="close" label="Dismiss" onClick={() => dismiss(text)} />
        </div>
      ))}
    </aside>
  );
}
