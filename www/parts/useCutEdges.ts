import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** Lists in a scrolling box's `data-cut` the sides beyond which it has more, for its style to fade. */
export function useCutEdges(ref: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const box = ref.current;
    if (!box) return undefined;
    const mark = (): void => {
      const beyond = {
        left: box.scrollLeft,
        right: box.scrollWidth - box.clientWidth - box.scrollLeft,
        bottom: box.scrollHeight - box.clientHeight - box.scrollTop,
      };
      // A cell's own padding may lie past the edge.
      box.dataset.cut = Object.entries(beyond)
        .flatMap(([side, pixels]) => (pixels > 3 ? side : []))
        .join(" ");
    };
    const resizes = new ResizeObserver(mark);
    for (const element of [box, ...box.children]) resizes.observe(element);
    box.addEventListener("scroll", mark);
    return () => resizes.disconnect();
  }, []);
}
