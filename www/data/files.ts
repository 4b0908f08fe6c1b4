// Copies, joins and reads the user's files.
import { blobOf } from "../base/blob";
import { type Opened, openHandle } from "../engine/client";
import { callReader } from "../engine/reading";
import { type Changes, checkFileSize } from "../wasm/lsek";
import type { FileBytes } from "../wasm/reader";
import { writeDigests } from "./digests";

export interface UserFile {
  /** Its name, after any folders that it was given in. */
  name: string;
  blob: Blob;
}

export interface FileSize {
  name: string;
  size: number;
}

/** Copies of some files, which stay readable whatever becomes of the originals on the disk. */
export interface Snapshot {
  files: UserFile[];
  /** Their names and digests, as a link lists them. */
  digests: string;
}

export const sizesOf = (files: UserFile[]): FileSize[] =>
  files.map(({ name, blob }) => ({ name, size: blob.size }));

/** The files end to end. One blob is far quicker to read and store than thousands. */
export const joinFiles = (files: UserFile[]): Blob => new Blob(files.map(({ blob }) => blob));

function mapRanges<T>(sizes: FileSize[], part: (name: string, start: number, end: number) => T): T[] {
  let end = 0;
  return sizes.map(({ name, size }) => part(name, end, (end += size)));
}

export const splitFiles = (joined: Blob, sizes: FileSize[]): UserFile[] =>
  mapRanges(sizes, (name, start, end) => ({ name, blob: joined.slice(start, end) }));

const splitBytes = (joined: Uint8Array, sizes: FileSize[]): FileBytes =>
  mapRanges(sizes, (name, start, end) => ({ name, bytes: joined.subarray(start, end) }));

async function joinedBytes(files: UserFile[]): Promise<Uint8Array> {
  files.forEach(({ name, blob }) => checkFileSize(name, blob.size));
  try {
    return new Uint8Array(await joinFiles(files).arrayBuffer());
  } catch (cause) {
    const which = files.length === 1 ? files[0]?.name : "One of the files";
    throw new Error(`${which} could not be read. It may have been changed or moved since it was chosen.`, {
      cause,
    });
  }
}

export const bytesOf = async (files: UserFile[]): Promise<FileBytes> =>
  splitBytes(await joinedBytes(files), sizesOf(files));

export async function snapshotOf(given: UserFile[], signal?: AbortSignal): Promise<Snapshot> {
  const sizes = sizesOf(given);
  const bytes = await joinedBytes(given);
  const files = splitFiles(await blobOf(bytes), sizes);
  return {
    files,
    digests: writeDigests(await callReader("digestFiles", [splitBytes(bytes, sizes)], signal)),
  };
}

/** Reads files in a disposable worker, and opens what they hold under a new handle. */
export async function readAndOpen(files: UserFile[], choices: Changes, signal: AbortSignal): Promise<Opened> {
  const packed = await callReader("readFiles", [await bytesOf(files), choices], signal);
  return openHandle("openPacked", [packed], { signal });
}

/** Both lists, where a file of the second replaces one of the same name in the first. */
export function mergeFiles(old: UserFile[], added: UserFile[]): UserFile[] {
  const byName = new Map(added.map((file) => [file.name, file]));
  const replaced = old.map((file) => byName.get(file.name) ?? file);
  return [...new Set([...replaced, ...added])];
}
