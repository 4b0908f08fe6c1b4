// The chosen day, brush and span as windows' numbers, which is how the engine and the figures know days.
import { batch } from "@preact/signals";
import { type Handle, ask } from "../engine/client";
import { clamp } from "../parts/clamp";
import { report } from "../state/messages";
import * as state from "./state";

/** A first and a last window. */
export type Range = [number, number];

const MIN_SHOWN = 10;

export class Calendar {
  constructor(
    private readonly data: Handle,
    /** Each window's date. */
    readonly dates: readonly string[],
    /** The day and the brush to show until the user picks others. */
    private readonly defaultDay: number,
    private readonly defaultBrush: Range,
  ) {}

  get last(): number {
    return this.dates.length - 1;
  }

  get day(): number {
    return state.day.value === undefined ? this.within(this.defaultDay) : this.window(state.day.value);
  }

  set day(window: number) {
    state.day.value = this.date(window);
  }

  get brush(): Range {
    return this.windows(state.brush.value) ?? this.defaultBrush;
  }

  set brush([from, to]: Range) {
    state.brush.value = [this.date(Math.min(from, to)), this.date(Math.max(from, to))];
  }

  get span(): Range {
    return this.windows(state.span.value) ?? [0, this.last];
  }

  /** Keeps its length where it meets an end of the history. */
  set span([from, to]: Range) {
    const days = Math.max(MIN_SHOWN, Math.round(to - from + 1));
    const first = this.within(Math.min((from + to - days + 1) / 2, this.dates.length - days));
    const last = this.within(first + days - 1);
    state.span.value = last - first === this.last ? undefined : [this.date(first), this.date(last)];
  }

  date(window: number): string {
    return this.dates[this.within(window)] ?? "";
  }

  /** The first window on or after a date, or else the last. */
  window(date: string): number {
    const found = this.dates.findIndex((known) => known >= date);
    return found < 0 ? this.last : found;
  }

  /** Chooses a day, and slides the timeline if it does not show it. */
  show(window: number): void {
    const [from, to] = this.span;
    batch(() => {
      this.day = window;
      if (window < from || window > to) this.span = [window - (to - from) / 2, window + (to - from) / 2];
    });
  }

  /** Shows a day with the days round it brushed. */
  visit(window: number): void {
    this.show(window);
    ask(this.data, "daysAround", [window]).then((days) => (this.brush = days), report);
  }

  private within(window: number): number {
    return clamp(Math.round(window), 0, this.last);
  }

  private windows(dates: [string, string] | undefined): Range | undefined {
    return dates && [this.window(dates[0]), this.window(dates[1])];
  }
}
