// FileBytes and folders dropped anywhere on the page.
import { signal } from "@preact/signals";
import { beginTask } from "../base/activity";
import { prepareReader } from "../engine/reading";
import { report } from "../state/messages";
import { openFiles } from "./opening";
import type { UserFile } from "./source";

export const dragging = signal(false);

export const userFile = (file: File): UserFile => ({
  name: file.webkitRelativePath || file.name,
  blob: file,
});

async function filesUnder(entry: FileSystemEntry): Promise<UserFile[]> {
  if (entry.isFile) {
    const blob = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [{ name: entry.fullPath.slice(1), blob }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: UserFile[] = [];
  // A folder's entries come in batches, and end with an empty one.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (entries.length === 0) return files;
    files.push(...(await Promise.all(entries.map(filesUnder))).flat());
  }
}

async function open(items: DataTransferItem[]): Promise<void> {
  const task = beginTask();
  try {
    const found = items.map((item) => {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
      return entry?.isDirectory ? filesUnder(entry) : file ? [userFile(file)] : [];
    });
    await openFiles((await Promise.all(found)).flat());
  } catch (thrown) {
    report(thrown);
  } finally {
    task.end();
  }
}

const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;

addEventListener("dragover", (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  prepareReader();
  dragging.value = true;
});
addEventListener("dragleave", (event) => event.relatedTarget ?? (dragging.value = false));
addEventListener("drop", (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  dragging.value = false;
  void open([...(event.dataTransfer?.items ?? [])]);
});
