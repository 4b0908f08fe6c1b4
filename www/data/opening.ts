// What happens to files that the user gives: they open, add to those open, or raise a question.
import { signal } from "@preact/signals";
import type { Task } from "../base/activity";
import { failureOf, isAbort } from "../base/failure";
import { callReader } from "../engine/reading";
import { showError, messages } from "../state/messages";
import { kindOfView, view } from "../state/page";
import type { Changes } from "../wasm/lsek";
import { FILE_PREFIX, type Source, type UserFile, bytesOf, readAndHold, sourceOf } from "./source";
import { type Held, held, openOnly, show } from "./sources";
import { addUpload, removeUpload } from "./uploads";
import { isWorkspace, openWorkspace } from "./workspace";

/** FileBytes to read together, and how. */
interface Attempt {
  files: UserFile[];
  changes: Changes;
  /** The dataset that they complete, and the files that were added to it. */
  addition?: { to: Source; files: UserFile[] };
}

export interface Question {
  text: string;
  setting: string;
  options: string[];
  answer(value: string): void;
}

export const question = signal<Question | undefined>(undefined);

/** The dataset that was opened last, for as long as the user is to be told of it. */
export const arrival = signal<{ source: Source; added?: UserFile[] | undefined } | undefined>(undefined);

/** FileBytes that could not be opened by themselves, which a later drop may complete. */
let waiting: UserFile[] = [];

const together = (old: UserFile[], fresh: UserFile[]): UserFile[] => {
  const names = new Set(fresh.map(({ name }) => name));
  return [...old.filter(({ name }) => !names.has(name)), ...fresh];
};

/** The ways to read a drop, best first. */
async function attemptsFor(files: UserFile[], task: Task): Promise<Attempt[]> {
  const completes = async (old: UserFile[] = []): Promise<boolean> =>
    together(old, files).length > files.length &&
    callReader("addsTo", [await bytesOf(old), await bytesOf(files)], task.signal);
  const alone = { files, changes: {} };
  if (await completes(waiting)) return [{ files: together(waiting, files), changes: {} }, alone];
  const now = held[kindOfView(view.peek())].peek();
  if (!now?.source.files || !(await completes(now.source.files))) return [alone];
  return [
    { files: together(now.source.files, files), changes: now.changes, addition: { to: now.source, files } },
  ];
}

async function hold({ files, changes }: Attempt, task: Task): Promise<Held> {
  const opened = await readAndHold(await bytesOf(files), changes, task);
  return { source: sourceOf({ id: FILE_PREFIX + opened.name, kind: opened.kind, files }), changes, opened };
}

/** Shows the first attempt that can be read. If none can, the first one's fault is reported. */
async function openFirst(plan: (task: Task) => Attempt[] | Promise<Attempt[]>): Promise<void> {
  messages.value = [];
  question.value = undefined;
  let tried: Attempt | undefined;
  const thrown = await openOnly(
    async (task) => {
      const [best, next] = await plan(task);
      tried = best;
      try {
        return await hold(best as Attempt, task);
      } catch (fault) {
        if (!next || isAbort(fault) || failureOf(fault).question) throw fault;
        const now = await hold(next, task).catch(() => Promise.reject(fault));
        tried = next;
        return now;
      }
    },
    (now) => {
      const { id, kind, files = [] } = now.source;
      waiting = [];
      if (tried?.addition) removeUpload(tried.addition.to);
      show(now);
      arrival.value = { source: addUpload({ id, kind, files }, now.source), added: tried?.addition?.files };
    },
  );
  if (thrown !== undefined && !isAbort(thrown)) askOrComplain(thrown, tried);
}

function askOrComplain(thrown: unknown, tried: Attempt | undefined): void {
  const { message, question: asked } = failureOf(thrown);
  if (!asked || !tried) {
    waiting = tried?.addition?.files ?? tried?.files ?? [];
    return showError(message);
  }
  const [setting, options] = asked;
  const answer = (value: string): void =>
    void openFirst(() => [{ ...tried, changes: { ...tried.changes, [setting]: value } }]);
  question.value = { text: message, setting, options, answer };
}

/** Opens the user's files, or adds them to those that they complete. */
export async function openFiles(files: UserFile[]): Promise<void> {
  const [first] = files;
  if (!first) return;
  return files.length === 1 && isWorkspace(first)
    ? openWorkspace(first)
    : openFirst((task) => attemptsFor(files, task));
}

/** Opens files as a dataset of their own. */
export const openAlone = (files: UserFile[]): Promise<void> => openFirst(() => [{ files, changes: {} }]);
