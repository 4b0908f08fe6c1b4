// What the Export menu offers: whatever the figures and tables on the page have put here.
import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { beginTask } from "../base/activity";
import { blobOf } from "../base/blob";
import { report } from "../state/messages";

type Contents = string | Uint8Array | Blob;

export interface Provenance {
  /** What it was computed with, such as its method and protocol. The file is named after them. */
  madeWith?: Record<string, string>;
  /** Whether its work is incomplete. It cannot be saved then, since the file would have blanks. */
  unfinished?: boolean;
}

export interface Exportable extends Provenance {
  title: string;
  kind: "figure" | "table" | "workspace";
  /** What makes the file, by its extension. */
  formats: Record<string, () => Contents | Promise<Contents>>;
}

export const exportables = signal<readonly { current: Exportable | undefined }[]>([]);

/** Offers an export for as long as the component is shown and it is not undefined. */
export function useExport(exportable: Exportable | undefined): void {
  const latest = useRef(exportable);
  latest.current = exportable;
  useLayoutEffect(() => {
    exportables.value = [...exportables.peek(), latest];
    return () => void (exportables.value = exportables.peek().filter((other) => other !== latest));
  }, []);
}

export const fileTitle = ({ title, madeWith = {} }: Exportable): string =>
  [title, ...Object.values(madeWith)].join(" ");

/** Makes a file and hands it to the browser to save. */
export async function download(
  title: string,
  extension: string,
  make: Exportable["formats"][string],
): Promise<void> {
  const task = beginTask();
  try {
    const contents = await make();
    const part = contents instanceof Uint8Array ? await blobOf(contents) : contents;
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([part], { type: "application/octet-stream" }));
    link.download = `${
      title
        .toLowerCase()
        .match(/[\p{L}\p{N}]+/gu)
        ?.join("-") ?? "lsek"
    }.${extension}`;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  } catch (thrown) {
    report(thrown);
  } finally {
    task.end();
  }
}
