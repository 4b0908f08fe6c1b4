// The chosen day, brush and span as windows' numbers, which is how the engine and the figures know days.
import { batch } from "@preact/signals";
import * as state from "./state";

/** A first and a last window. */
export type Range = [number, number];

const BRUSHED_DAYS = 90;
const FEWEST_SHOWN = 10;

export class Calendar {
  constructor(
    /** Each window's date. */
    readonly dates: readonly string[],
    /** The day to show until the user picks one. */
    private readonly home: number,
  ) {}

  get last(): number {
    return this.dates.length - 1;
  }

  get day(): number {
    return state.day.value === undefined ? this.clamp(this.home) : this.window(state.day.value);
  }

  set day(window: number) {
    state.day.value = this.date(window);
  }

  get brush(): Range {
    return this.windows(state.brush.value) ?? this.around(this.home, BRUSHED_DAYS);
  }

  set brush([from, to]: Range) {
    state.brush.value = [this.date(Math.min(from, to)), this.date(Math.max(from, to))];
  }

  get span(): Range {
    return this.windows(state.span.value) ?? [0, this.last];
  }

  /** Keeps its length where it meets an end of the history. */
  set span([from, to]: Range) {
    const [first, last] = this.around((from + to) / 2, Math.max(FEWEST_SHOWN, Math.round(to - from + 1)));
    state.span.value = last - first === this.last ? undefined : [this.date(first), this.date(last)];
  }

  date(window: number): string {
    return this.dates[this.clamp(window)] ?? "";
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
      if (window < from || window > to) this.span = this.around(window, to - from + 1);
    });
  }

  /** Shows a day with the days round it brushed. */
  visit(window: number): void {
    batch(() => {
      this.show(window);
      this.brush = this.around(window, BRUSHED_DAYS);
    });
  }

  private clamp(window: number): number {
    return Math.max(0, Math.min(this.last, Math.round(window)));
  }

  private windows(dates: [string, string] | undefined): Range | undefined {
    return dates && [this.window(dates[0]), this.window(dates[1])];
  }

  private around(middle: number, days: number): Range {
    const from = this.clamp(Math.min(middle - (days - 1) / 2, this.dates.length - days));
    return [from, this.clamp(from + days - 1)];
  }
}
