// Keeps the link's section and the scroll position in step, so that Back returns to where the reader was.
import { effect } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { SECTIONS, type SectionId, section } from "./state";

const element = (id: SectionId): HTMLElement | null => document.querySelector(`[data-section="${id}"]`);

/** The last section to have begun in the upper part of the screen. */
const inSight = (): SectionId | undefined =>
  SECTIONS.findLast((id) => (element(id)?.getBoundingClientRect().top ?? Infinity) < innerHeight / 4);

/** Returns a function that jumps to a section. */
export function useSectionScroll(): (id: SectionId) => void {
  useLayoutEffect(() => {
    const follow = (): void => void (section.value = inSight());
    const stop = effect(() => {
      if (section.value === inSight()) return;
      if (section.value) element(section.value)?.scrollIntoView();
      else scrollTo(0, 0);
    });
    addEventListener("scroll", follow);
    return () => {
      stop();
      removeEventListener("scroll", follow);
      scrollTo(0, 0);
    };
  }, []);
  return (id) => {
    element(id)?.scrollIntoView();
    element(id)?.querySelector("h2")?.focus({ preventScroll: true });
  };
}
