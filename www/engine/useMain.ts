import { useLayoutEffect } from "preact/hooks";
import { beginTask } from "../base/activity";
import { LOADING, loadMain, mainModule } from "../base/wasm";
import { report } from "../state/messages";

/** Whether the main module's bindings can be called. While they are needed and cannot, the page is busy. */
export function useMain(isNeeded = true): boolean {
  useLayoutEffect(() => {
    if (!isNeeded || mainModule.peek()) return undefined;
    const task = beginTask();
    task.report(LOADING);
    void loadMain().catch(report).finally(task.end);
    return task.end;
  }, [isNeeded]);
  return mainModule.value !== undefined;
}
