// A long list of which only the part in sight is in the document.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { clamp } from "./clamp";

/** How many rows are kept beyond each edge, for scrolling and the arrow keys to reach. */
const SPARE_ROWS = 2;

export interface RowWindow {
  /** For the box that scrolls. */
  ref: RefObject<HTMLDivElement | null>;
  /** The positions of the items to render. */
  positions: number[];
  /** The one that Tab reaches. Each item marks its control with `data-position`, and the arrows reach the rest. */
  tabStop: number;
  perRow: number;
  /** In pixels: a row's height, and the room of the rows before and after those that are rendered. */
  rowHeight: number;
  before: number;
  after: number;
  onKeyDown(event: KeyboardEvent): void;
  /** Scrolls to an item, unless it is in sight. */
  reveal(position: number): void;
}

/** Sizes are in rem. With no `leastWidth`, each item has a row to itself, under a heading of one row. */
export function useRowWindow(count: number, height: number, leastWidth?: number): RowWindow {
  const ref = useRef<HTMLDivElement>(null);
  const [{ top, rows, perRow, rowHeight }, setBox] = useState({ top: 0, rows: 0, perRow: 1, rowHeight: 1 });
  const measure = (box: HTMLElement): { top: number; rows: number; perRow: number; rowHeight: number } => {
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const pixels = Math.round(height * rem);
    return {
      top: Math.floor(box.scrollTop / pixels),
      rows: Math.ceil(box.clientHeight / pixels) + 1,
      perRow: leastWidth ? Math.max(1, Math.floor(box.clientWidth / (leastWidth * rem))) : 1,
      rowHeight: pixels,
    };
  };
  useLayoutEffect(() => {
    const box = ref.current;
    if (!box) return undefined;
    const update = (now = measure(box)): void =>
      setBox((was) => (JSON.stringify(was) === JSON.stringify(now) ? was : now));
    const resizes = new ResizeObserver(() => update());
    resizes.observe(box);
    box.addEventListener("scroll", () => update(), { passive: true });
    update();
    return () => resizes.disconnect();
  }, []);

  const rowCount = Math.ceil(count / perRow);
  const first = clamp(Math.min(top, rowCount - rows) - SPARE_ROWS, 0, rowCount);
  const end = clamp(top + rows + SPARE_ROWS, first, rowCount);
  const length = Math.min(count, end * perRow) - first * perRow;
  return {
    ref,
    positions: Array.from({ length }, (_, offset) => first * perRow + offset),
    tabStop: Math.min(top * perRow, count - 1),
    perRow,
    rowHeight,
    before: first * rowHeight,
    after: (rowCount - end) * rowHeight,
    onKeyDown(event) {
      const step = { ArrowUp: -perRow, ArrowDown: perRow, ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const from = event.target instanceof HTMLElement ? event.target : undefined;
      if (step === undefined || from?.dataset.position === undefined) return;
      event.preventDefault();
      const next = `${from.tagName}[data-position="${Number(from.dataset.position) + step}"]`;
      ref.current?.querySelector<HTMLElement>(next)?.focus();
    },
    reveal(position) {
      const box = ref.current;
      if (!box || position < 0) return;
      const now = measure(box);
      const y = Math.floor(position / now.perRow) * now.rowHeight;
      const room = box.clientHeight - (leastWidth ? 1 : 2) * now.rowHeight;
      box.scrollTop = clamp(box.scrollTop, y - room, y);
    },
  };
}
