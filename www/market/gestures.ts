// What dragging, the wheel and the keys do on the timeline.
import { clamp } from "../parts/clamp";
import { ARROWS, type Gestures, type Surface, type Xy } from "../parts/plot/gestures";
import type { Calendar, Range } from "./calendar";
import { span } from "./state";

export type Tool = "day" | "brush" | "pan";

const PAGE_DAYS = 20;

/** What was shown when the present drag began. */
let gripped: { start: Xy; span: Range } | undefined;

/** How far across the charts a point lies, from 0 to 1, and whether it is on the overview strip. */
function locate(at: Xy, { plot }: Surface): { share: number; onStrip: boolean } {
  const { x = 0, span: [from, to] = [0, 1], chart, inside } = plot.read(...at) ?? {};
  return { share: (x - from) / (to - from), onStrip: inside === true && chart === 0 };
}

const along = ([from, to]: Range, share: number): number =>
  clamp(from - 0.5 + share * (to - from + 1), from, to);

export function timelineGestures(calendar: Calendar, tool: Tool): Gestures {
  return {
    drag({ start, to, shifted }, surface) {
      if (gripped?.start !== start) gripped = { start, span: calendar.span };
      const [began, now] = [locate(start, surface), locate(to, surface)];
      const [first, last] = gripped.span;
      const slide = (days: number): void => void (calendar.span = [first + days, last + days]);
      if (began.onStrip) {
        const [from, until] = [began, now].map(({ share }) => along([0, calendar.last], share)) as Range;
        const holdsFrame = last - first < calendar.last && from >= first - 1 && from <= last + 1;
        if (holdsFrame) slide(until - from);
        else calendar.span = [Math.min(from, until), Math.max(from, until)];
      } else if (shifted || tool === "pan") slide((began.share - now.share) * (last - first + 1));
      else if (tool === "day") calendar.day = along(gripped.span, now.share);
      else calendar.brush = [along(gripped.span, began.share), along(gripped.span, now.share)];
    },
    zoom(factor, at, surface) {
      const [first, last] = calendar.span;
      const { share } = locate(at, surface);
      // At least a day, or small steps of a trackpad would be rounded away.
      const lost = Math.sign(factor - 1) * Math.ceil(Math.abs((last - first + 1) * (1 - 1 / factor)));
      const before = lost * clamp(share, 0, 1);
      calendar.span = [first + before, last + before - lost];
      // A pinch also drags, and that drag must start from the zoomed span.
      gripped = undefined;
    },
    key({ key, shiftKey }) {
      const step = ARROWS[key]?.[0] || { PageUp: -PAGE_DAYS, PageDown: PAGE_DAYS }[key];
      const [first, last] = calendar.span;
      const slid = Math.sign(step ?? 0) * Math.ceil((last - first) / 8);
      if (key === "Enter") calendar.visit(calendar.time);
      else if (step === undefined) return false;
      else if (shiftKey) calendar.span = [first + slid, last + slid];
      else calendar.show(calendar.day + step);
      return true;
    },
    reset: () => (span.value = undefined),
    hint: "Arrows and Page keys move in time, Enter brushes round there. Shift and arrows slide, + and − zoom.",
  };
}
