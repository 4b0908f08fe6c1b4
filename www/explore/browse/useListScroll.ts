import { useLayoutEffect, useRef } from "preact/hooks";
import type { RowWindow } from "../../parts/useRowWindow";
import { sort } from "./state";

/** A new list starts at its top, and follows the chosen graph. One in file order also opens on that graph. */
export function useListScroll(window: RowWindow, listed: number[], chosen: number | undefined): void {
  const hasOpened = useRef(false);
  const isReady = window.positions.length > 0 && window.rowHeight > 1 && chosen !== undefined;
  useLayoutEffect(() => void window.ref.current?.scrollTo({ top: 0 }), [listed.length, listed[0]]);
  useLayoutEffect(() => {
    if (!isReady) return;
    if (hasOpened.current || sort.peek() === "") window.reveal(listed.indexOf(chosen));
    hasOpened.current = true;
  }, [chosen, isReady]);
}
