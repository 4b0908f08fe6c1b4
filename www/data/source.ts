// Where data comes from: a sample, or the user's files.
import type { Task } from "../base/activity";
import { fetchAsset } from "../base/modules";
import { type Opened, openHandle } from "../engine/client";
import { callReader } from "../engine/reading";
import type { Kind } from "../state/link";
import { type Changes, checkFileSize } from "../wasm/lsek";
import type { FileBytes } from "../wasm/reader";

export interface Source {
  /** Its name in a link. */
  id: string;
  title: string;
  kind: Kind;
  /** A line about a sample, with its credit. */
  about?: string;
  /** The user's files, if it is not a sample. */
  files?: UserFile[];
  /** Has the owning worker hold it, read under these settings. */
  open(changes: Changes, task: Task): Promise<Opened>;
}

export interface UserFile {
  /** Its name, after any folders that it was given in. */
  name: string;
  blob: Blob;
}

/** What makes a source of the user's files, as plain data that the browser can store. */
export interface Upload {
  id: string;
  kind: Kind;
  files: UserFile[];
}

/** How the id of an upload starts. The rest is its title. */
export const FILE_PREFIX = "file:";

export function sourceOf({ id, kind, files }: Upload): Source {
  const open: Source["open"] = async (changes, task) => readAndHold(await bytesOf(files), changes, task);
  return { id, title: id.slice(FILE_PREFIX.length), kind, files, open };
}

export async function bytesOf(files: UserFile[]): Promise<FileBytes> {
  files.forEach(({ name, blob }) => checkFileSize(name, blob.size));
  return Promise.all(
    files.map(async ({ name, blob }) => ({ name, bytes: new Uint8Array(await blob.arrayBuffer()) })),
  );
}

/** Reads files of any format in a disposable worker. If that fails, the data already held stays. */
export async function readAndHold(files: FileBytes, changes: Changes, task: Task): Promise<Opened> {
  const packed = await callReader("readFiles", [files, changes], task.signal);
  return openHandle("openPacked", [packed], { signal: task.signal });
}

/** How to open a sample file. `packUrl` is that of the sample as the build read it, under the default settings. */
export function sampleOpener(name: string, url: string, packUrl: string): Source["open"] {
  return async (changes, task) => {
    if (Object.keys(changes).length > 0)
      return readAndHold([{ name, bytes: await fetchAsset(url) }], changes, task);
    const pack = new Blob([await fetchAsset(packUrl)]).stream().pipeThrough(new DecompressionStream("gzip"));
    const bytes = new Uint8Array(await new Response(pack).arrayBuffer());
    return openHandle("openSample", [bytes], { signal: task.signal });
  };
}
