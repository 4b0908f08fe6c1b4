// Small parts that several of Market's panes use.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { attempt, busy, resume } from "../base/activity";
import { prices } from "../data/current";
import { ask } from "../engine/client";
import { useExport } from "../parts/exports";
import { changes } from "../state/settings";
import type { MarketTable } from "../wasm/lsek";
import type { Calendar } from "./calendar";

interface DayInputProps {
  label: string;
  calendar: Calendar;
  window: number;
  onChange: (window: number) => void;
}

/** Takes any date, and goes to the first trading day from it. What is being typed is left alone. */
export function DayInput({ label, calendar, window, onChange }: DayInputProps): JSX.Element {
  const [draft, setDraft] = useState<{ typed: string; window: number }>();
  return (
    <input
      type="date"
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

/** For curves that are not whole: says so from when nothing is running until they are asked for again. */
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

export function useTableExport(title: string, table: MarketTable): void {
  const data = prices.value;
  useExport(data && { title, kind: "table", formats: { csv: () => ask(data, "exportMarket", [table]) } });
}
