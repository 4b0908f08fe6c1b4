// Small parts that several of Market's panes use.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { attempt, busy, resume } from "../base/activity";
import { ask } from "../engine/client";
import { useExport } from "../parts/exports";
import { changes } from "../state/settings";
import type { MarketTable } from "../wasm/lsek";
import type { Calendar } from "./calendar";
import type { Twelve } from "./hooks";
import * as state from "./state";

interface DayInputProps {
  label: string;
  calendar: Calendar;
  window: number;
  onChange: (window: number) => void;
}

/** Takes any time, and goes to the first snapshot from it. What is being typed is left alone. */
export function DayInput({ label, calendar, window, onChange }: DayInputProps): JSX.Element {
  const [draft, setDraft] = useState<{ typed: string; window: number }>();
  const first = calendar.date(0);
  return (
    <input
      type={state.isDate(first) ? "date" : first.includes("T") ? "datetime-local" : "number"}
      step="any"
      aria-label={label}
      min={calendar.date(0)}
      max={calendar.date(calendar.last)}
      value={draft?.window === window ? draft.typed : calendar.date(window)}
      onInput={({ currentTarget: { value: typed, validity } }) => {
        const chosen = typed && validity.valid ? calendar.window(typed) : window;
        setDraft({ typed, window: chosen });
        if (chosen !== window) onChange(chosen);
      }}
      onBlur={() => setDraft(undefined)}
    />
  );
}

/** Offers to finish incomplete curves. It shows once the page is idle, until they are requested again. */
export function Unfinished(): JSX.Element | null {
  const request = JSON.stringify([changes.value, attempt.value]);
  const [stopped, setStopped] = useState<string>();
  useEffect(() => {
    // Work that is about to start has not made the page busy yet.
    const timer = setTimeout(() => busy.peek() || setStopped(request), 50);
    return () => clearTimeout(timer);
  }, [busy.value, request]);
  if (stopped !== request) return null;
  return (
    <p class="caption note">
      These curves were stopped before the end.{" "}
      <button class="link" onClick={resume}>
        Finish them
      </button>
    </p>
  );
}

export function ComputeButton({ offer }: Pick<Twelve, "offer">): JSX.Element | null {
  return offer ? <button onClick={offer.agree}>Compute, in about {offer.minutes} minutes</button> : null;
}

export function useTableExport(title: string, table: MarketTable): void {
  const data = state.data.value;
  useExport(data && { title, kind: "table", formats: { csv: () => ask(data, "exportMarket", [table]) } });
}
