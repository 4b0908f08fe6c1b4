// Figures are computed only as they come near the screen, so the article is made whole before it is printed.
import { effect } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { beginTask, busy } from "../base/activity";
import { printing } from "../state/page";

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

function untilIdle(): Promise<void> {
  return new Promise((resolve) => {
    const stop = effect(() => {
      if (!busy.value) queueMicrotask(() => resolve(stop()));
    });
  });
}

export async function printArticle(): Promise<void> {
  if (printing.peek()) return;
  // It keeps the page busy until the figures have begun their own work.
  const task = beginTask();
  printing.value = true;
  await nextFrame();
  task.end();
  await untilIdle();
  await nextFrame();
  await nextFrame();
  print();
}

function printByKey(event: KeyboardEvent): void {
  if (event.key !== "p" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  void printArticle();
}

const endPrinting = (): void => void (printing.value = false);

export function usePrinting(): void {
  useLayoutEffect(() => {
    addEventListener("keydown", printByKey);
    addEventListener("afterprint", endPrinting);
    return () => {
      removeEventListener("keydown", printByKey);
      removeEventListener("afterprint", endPrinting);
      endPrinting();
    };
  }, []);
}
