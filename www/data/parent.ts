// A dataset that the parent window hands to this page, as `mount` and a notebook's widget do.
import { openHandle } from "../engine/client";
import { FROM_PARENT, type FromFrame, type ToFrame } from "../package/messages";
import type { Sample } from "./samples";

/** Whether this page is in a frame, with a link that asks the parent for its data. */
export const hasParentData =
  self !== parent && new URLSearchParams(location.hash.slice(1)).get("data") === FROM_PARENT;

/** The parent may be on any origin. It is told only of the data that it gave. */
export const tellParent = (message: FromFrame): void => parent.postMessage(message, "*");

export function listenToParent(onMessage: (message: ToFrame) => void): void {
  addEventListener(
    "message",
    ({ source, data }: MessageEvent<ToFrame>) => source === parent && onMessage(data),
  );
}

export function askParentForData(): Promise<Sample> {
  return new Promise((resolve) => {
    listenToParent((message) => {
      if (message.type !== "data") return;
      const open: Sample["open"] = async (choices, signal) => {
        if (Object.keys(choices).length > 0)
          throw new Error("This data was read by the program that shows it, so choose how to read it there.");
        return openHandle("openPacked", [message.packed.slice()], { signal });
      };
      const about = "Given by the page or notebook that shows LSEK.";
      resolve({ id: FROM_PARENT, name: message.name, kind: message.kind, about, open });
    });
    tellParent({ type: "waiting" });
  });
}
