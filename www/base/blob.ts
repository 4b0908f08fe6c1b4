import { yieldToEventLoop } from "./activity";

const PIECE_BYTES = 8 << 20;

/** A blob copies its bytes on the page's thread, so a large one is made a piece at a time. */
export async function blobOf(bytes: Uint8Array): Promise<Blob> {
  const pieces: Blob[] = [];
  for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
    if (start > 0) await yieldToEventLoop();
    pieces.push(new Blob([bytes.subarray(start, start + PIECE_BYTES) as BlobPart]));
  }
  return new Blob(pieces);
}
