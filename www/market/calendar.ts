// Converts the chosen day, brush and span between times and one figure's window indices.
// Indices change with the settings, so each figure has its own calendar and shared state holds times.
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
    /** Each window's time. */
    readonly dates: readonly string[],
    /** The day and the brush to show until the user picks others. */
    private readonly defaultDay: string,
    private readonly defaultBrush: [string, string],
  ) {}

  get last(): number {
    return this.dates.length - 1;
  }

  get day(): number {
    return this.window(this.time);
  }

  get time(): string {
    return state.day.value ?? this.defaultDay;
  }

  get brushed(): [string, string] {
    return state.brush.value ?? this.defaultBrush;
  }

  /** The same choices, for a figure with these windows. */
  over(dates: readonly string[]): Calendar {
    return new Calendar(this.data, dates, this.defaultDay, this.defaultBrush);
  }

  set day(window: number) {
    state.day.value = this.date(window);
  }

  get brush(): Range {
    return this.windows(this.brushed);
  }

  set brush([from, to]: Range) {
    state.brush.value = [this.date(Math.min(from, to)), this.date(Math.max(from, to))];
  }

  get span(): Range {
    return state.span.value ? this.windows(state.span.value) : [0, this.last];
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
    // A binary search, since a drag calls this several times a frame.
    let [low, high] = [0, this.last];
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      if (state.isBefore(this.date(middle), date)) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** Chooses a day, and slides the timeline if it does not show it. */
  show(window: number): void {
    const [from, to] = this.span;
    batch(() => {
      this.day = window;
      if (window < from || window > to) this.span = [window - (to - from) / 2, window + (to - from) / 2];
    });
  }

  /** As `show`, for a time that these windows may lack. */
  showTime(time: string): void {
    batch(() => {
      this.show(this.window(time));
      state.day.value = time;
    });
  }

  /** Shows a day with the days round it brushed. */
  visit(time: string): void {
    this.showTime(time);
    const brush = (days: [string, string]): void => {
      if (state.data.peek() === this.data && state.day.peek() === time) state.brush.value = days;
    };
    ask(this.data, "daysAround", [time]).then(brush, report);
  }

  private within(window: number): number {
    return clamp(Math.round(window), 0, this.last);
  }

  private windows(dates: [string, string]): Range {
    return [this.window(dates[0]), this.window(dates[1])];
  }
}
