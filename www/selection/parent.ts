// Shares the selection with the parent window, while its data is on show.
import { effect } from "@preact/signals";
import { busy } from "../base/activity";
import { slots } from "../data/current";
import { listenToParent, tellParent } from "../data/parent";
import { FROM_PARENT } from "../package/messages";
import { shownKind } from "../state/link";
import { members, select } from "./state";

const isOnShow = (): boolean => slots[shownKind.value].shown.value?.id === FROM_PARENT;

export function shareSelection(): void {
  let hasShown = false;
  effect(() => {
    if (busy.value || !isOnShow() || hasShown) return;
    hasShown = true;
    tellParent({ type: "shown" });
  });
  effect(() => {
    const indices = members.value;
    if (isOnShow() && hasShown) tellParent({ type: "selected", indices });
  });
  listenToParent((message) => {
    if (message.type === "select" && isOnShow()) select(message.indices);
  });
}
