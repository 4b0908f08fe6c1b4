// Files and folders dropped anywhere on the page.
import { signal } from "@preact/signals";
import { beginTask } from "../base/activity";
import { prepareReader } from "../engine/reading";
import { report } from "../state/messages";
import type { UserFile } from "./files";
import { openFiles } from "./opening";

/** What a drop does, and the words that say so while files are dragged. */
export interface DropTarget {
  /** The pane that takes it, or none for the rest of the page. */
  pane?: string;
  words: string;
  take(files: UserFile[]): unknown;
}

const PAGE: DropTarget = { words: "Drop files or a folder to open a new dataset", take: openFiles };

/** The panes that do something of their own with a drop. */
export const dropTargets = new Set<DropTarget>();

/** The target that files are being dragged over. */
export const dragging = signal<DropTarget | undefined>(undefined);

function targetOf({ target }: DragEvent): DropTarget {
  const id = target instanceof Element && target.closest<HTMLElement>("[data-pane]")?.dataset.pane;
  return [...dropTargets].find(({ pane }) => pane === id) ?? PAGE;
}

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

async function open(items: DataTransferItem[], target: DropTarget): Promise<void> {
  const task = beginTask();
  try {
    const found = items.map((item) => {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
      return entry?.isDirectory ? filesUnder(entry) : file ? [userFile(file)] : [];
    });
    await target.take((await Promise.all(found)).flat());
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
  dragging.value = targetOf(event);
});
addEventListener("dragleave", (event) => event.relatedTarget ?? (dragging.value = undefined));
addEventListener("drop", (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  dragging.value = undefined;
  void open([...(event.dataTransfer?.items ?? [])], targetOf(event));
});
