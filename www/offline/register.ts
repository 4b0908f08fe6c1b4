import { effect } from "@preact/signals";
import { busy } from "../base/activity";
import { tryOrUndefined } from "../base/failure";

/** Whether this is `lsek.html`, which holds everything and needs no service worker. */
export const isSingleFile = import.meta.env.MODE === "single-file";

/** The site's files are fetched only once the page has been idle this long, so the first picture never waits. */
const IDLE_MILLISECONDS = 600;

/** Has the browser keep the site for use with no network. On plain http or in a sandbox it cannot. */
export function keepOffline(): void {
  if (isSingleFile) return;
  const stop = effect(() => {
    if (busy.value) return undefined;
    const timer = setTimeout(() => {
      stop();
      tryOrUndefined(() => navigator.serviceWorker.register("./offline.js").catch(() => undefined));
    }, IDLE_MILLISECONDS);
    return () => clearTimeout(timer);
  });
}
