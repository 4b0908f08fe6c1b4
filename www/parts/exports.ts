// What the Export menu offers: whatever the figures and tables on the page have put here.
import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { beginTask, giveWay } from "../base/activity";
import { report } from "../state/messages";

type Contents = string | Uint8Array | Blob;

const PIECE_BYTES = 8 << 20;

export interface Exportable {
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

/** A blob copies its bytes on the page's thread, so a large one is made a piece at a time. */
async function blobOf(contents: Contents): Promise<Blob> {
  const type = "application/octet-stream";
  if (!(contents instanceof Uint8Array)) return new Blob([contents], { type });
  const pieces: Blob[] = [];
  for (let start = 0; start < contents.length; start += PIECE_BYTES) {
    if (start > 0) await giveWay();
    pieces.push(new Blob([contents.subarray(start, start + PIECE_BYTES) as BlobPart]));
  }
  return new Blob(pieces, { type });
}

/** Makes a file and hands it to the browser to save. */
export async function download(
  title: string,
  extension: string,
  make: Exportable["formats"][string],
): Promise<void> {
  const task = beginTask();
  try {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(await blobOf(await make()));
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
