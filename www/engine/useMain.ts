import { useLayoutEffect } from "preact/hooks";
import { complain } from "../state/messages";
import { beginTask } from "./activity";
import { failureOf } from "./failure";
import { LOADING, loadMain, mainModule } from "./wasm";

/** Whether the main module's bindings can be called. While they are needed and cannot, the page is busy. */
export function useMain(isNeeded = true): boolean {
  useLayoutEffect(() => {
    if (!isNeeded || mainModule.peek()) return undefined;
    const task = beginTask();
    task.report(LOADING);
    void loadMain()
      .catch((thrown: unknown) => complain(failureOf(thrown).message))
      .finally(task.end);
    return task.end;
  }, [isNeeded]);
  return mainModule.value !== undefined;
}
