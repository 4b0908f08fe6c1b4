// A dataset that a link names by its path on the page's own origin, such as a file hosted for a course.
import type { Kind } from "../state/link";
import { readAndOpen } from "./files";
import type { Sample } from "./samples";

/** Whether a link's `data` is meant as an address rather than as a name. */
export const isPath = (id: string): boolean => /[./]/.test(id) && !id.startsWith("file:");

async function fetchFile(url: URL, path: string, signal: AbortSignal): Promise<Blob> {
  // This mode also refuses a redirect to another origin.
  const response = await fetch(url, { mode: "same-origin", signal }).catch(() => signal.throwIfAborted());
  if (response?.ok) return response.blob();
  throw new Error(`${path} could not be loaded from this site (${response?.status ?? "no answer"}).`);
}

/** Undefined unless the path is on the page's own origin. `kind` is what its link expects it to hold. */
export function hostedAt(path: string, kind: Kind): Sample | undefined {
  const url = isPath(path) && URL.canParse(path, location.href) ? new URL(path, location.href) : undefined;
  if (url?.origin !== location.origin || !url.protocol.startsWith("http")) return undefined;
  const name =
    path
      .replace(/[?#].*/, "")
      .split("/")
      .at(-1) ?? path;
  return {
    id: path,
    name,
    kind,
    about: `Read from ${url.pathname} on this site.`,
    open: async (choices, signal) =>
      readAndOpen([{ name, blob: await fetchFile(url, path, signal) }], choices, signal),
  };
}
