// Files that the user gives open as a new dataset. Joining them to other files is only ever offered.
import { batch } from "@preact/signals";
import { isAbort } from "../base/failure";
import { type Opened, closeHandle } from "../engine/client";
import { callReader } from "../engine/reading";
import { KINDS, shownKind } from "../state/link";
import { type Offer, showNote } from "../state/messages";
import type { Changes } from "../wasm/lsek";
import { addFiles, arrival } from "./adding";
import { type MissingLink, arriving, hold, missing, pointAt, select, showKind, slots } from "./current";
import { listNames, pairFiles, parseDigests, writeDigests } from "./digests";
import { type Snapshot, type UserFile, bytesOf, mergeFiles, readAndOpen, snapshotOf } from "./files";
import { addDataset, datasets, filesOf, isOwn, nameInId, removedDatasets } from "./library";
import { askOrReport } from "./questions";
import type { OwnDataset } from "./storage";
import { enqueue } from "./turns";
import { isWorkspace, openWorkspace } from "./workspace";

/** The files of the last drop, if they were refused. The next drop can offer to include them. */
let refused: UserFile[] = [];

async function completes(old: UserFile[], added: UserFile[], signal: AbortSignal): Promise<boolean> {
  if (mergeFiles(old, added).length === added.length) return false;
  return callReader("addsTo", [await bytesOf(old), await bytesOf(added)], signal);
}

/** The first of some datasets that these files could complete. One that cannot be checked is passed over. */
async function completedBy(
  files: UserFile[],
  candidates: OwnDataset[],
  signal: AbortSignal,
): Promise<OwnDataset | undefined> {
  for (const dataset of candidates) {
    const fits = filesOf(dataset).then((old) => completes(old, files, signal));
    if (await fits.catch(() => false)) return dataset;
  }
  return undefined;
}

/** The link that is waiting for these files, or for some of them. */
function linkFor({ digests }: Snapshot): MissingLink | undefined {
  const link = missing.peek();
  if (!link || removedDatasets.peek().some(({ id }) => id === link.id)) return undefined;
  const isRelated =
    link.digests === undefined || pairFiles(parseDigests(link.digests), parseDigests(digests)).size > 0;
  return isRelated ? link : undefined;
}

/** Gives files the names and the order that they had for the link's maker, since both can change the result. */
function arrangeAs(expectedText: string, { files, digests }: Snapshot): Snapshot {
  const expected = parseDigests(expectedText);
  const given = parseDigests(digests);
  const pairs = pairFiles(expected, given);
  const linkNames = new Map(
    expected.flatMap((wanted) => (pairs.has(wanted) ? [[pairs.get(wanted), wanted.name]] : [])),
  );
  const arranged = [...new Set([...linkNames.keys(), ...given])].flatMap((entry) => {
    if (!entry) return [];
    const name = linkNames.get(entry) ?? entry.name;
    const members = files.filter((file) =>
      entry.name.endsWith("/") ? file.name.startsWith(entry.name) : file.name === entry.name,
    );
    return {
      name,
      digest: entry.digest,
      members: members.map((file) => ({ name: name + file.name.slice(entry.name.length), blob: file.blob })),
    };
  });
  const renamed = arranged.flatMap(({ members }) => members);
  // A link gives a very long list as one entry, which names none of the files.
  return renamed.length === files.length
    ? { files: renamed, digests: writeDigests(arranged) }
    : { files, digests };
}

/** Reads files under a link's choices. Gives undefined if they turn out not to be its data. */
async function readForLink(
  link: MissingLink,
  files: UserFile[],
  signal: AbortSignal,
): Promise<Opened | undefined> {
  const opened = await readAndOpen(files, link.choices, signal).catch(() => signal.throwIfAborted());
  if (!opened) return undefined;
  if (opened.kind === link.kind && (link.digests !== undefined || opened.name === nameInId(link.id)))
    return opened;
  closeHandle(opened);
  return undefined;
}

/** Says whether the files opened. If not, the user has been told why, or asked a question. */
async function openAsNew(given: UserFile[], answers: Changes, signal: AbortSignal): Promise<boolean> {
  const start = performance.now();
  const earlier = refused;
  refused = [];
  const inUse = [...new Set([shownKind.peek(), ...KINDS])]
    .flatMap((kind) => slots[kind].selected.peek() ?? [])
    .filter(isOwn);
  const copied = await snapshotOf(given, signal);
  const link = linkFor(copied);
  const snapshot = link?.digests ? arrangeAs(link.digests, copied) : copied;
  const { files } = snapshot;

  let opened = link && (await readForLink(link, files, signal));
  const linkChoices = opened && link?.choices;
  try {
    opened ??= await readAndOpen(files, answers, signal);
  } catch (thrown) {
    if (isAbort(thrown)) throw thrown;
    const old = await completedBy(files, inUse, signal);
    const offers: Offer[] = old ? [{ label: `Add to “${old.name}”`, run: () => addFiles(old, files) }] : [];
    if (await completes(earlier, files, signal))
      offers.push({
        label: `Open with ${listNames(earlier)}`,
        run: () => void openFiles(mergeFiles(earlier, files)),
      });
    refused = files;
    if (offers.length > 0 && (await callReader("needsOtherFiles", [await bytesOf(files)], signal))) {
      showNote(`${listNames(files)} can be read only together with other files.`, offers);
      return false;
    }
    askOrReport(
      thrown,
      (answer) => void enqueue((next) => openAsNew(files, { ...answers, ...answer }, next)),
      offers,
    );
    return false;
  }
  performance.measure("read", { start });

  const listed = datasets.peek();
  const shown = opened;
  const dataset = batch(() => {
    const added = addDataset(
      shown.kind,
      linkChoices ? nameInId(link.id) : shown.name,
      snapshot,
      linkChoices ?? answers,
    );
    hold(added, added.choices, shown);
    (linkChoices ? pointAt : select)(added, added.choices);
    showKind(added.kind);
    if (!linkChoices) arriving.value = added.id;
    arrival.value = { id: added.id, offers: [], expected: link?.digests };
    return added;
  });

  const insteadOf = listed.some(({ id }) => id === dataset.id) ? undefined : dataset;
  const others = inUse.filter(({ id, kind }) => id !== dataset.id && kind === dataset.kind);
  const old = await completedBy(files, others, signal);
  const offers: Offer[] = old
    ? [{ label: `Add to “${old.name}” instead`, run: () => addFiles(old, files, { insteadOf }) }]
    : [];
  if (await completes(earlier, files, signal))
    offers.push({ label: `Add ${listNames(earlier)}`, run: () => addFiles(dataset, earlier) });
  const now = arrival.peek();
  if (now?.id === dataset.id) arrival.value = { ...now, offers };
  return true;
}

interface FileOpener {
  takes(file: UserFile): boolean;
  /** Says whether the file opened. */
  open(file: UserFile, signal: AbortSignal): Promise<boolean>;
}

/** The ways to open a single file that is not a dataset. A view may add its own. */
export const fileOpeners: FileOpener[] = [{ takes: isWorkspace, open: openWorkspace }];

/** Opens the user's files, and says whether they opened. */
export async function openFiles(files: UserFile[]): Promise<boolean> {
  const [first] = files;
  if (!first) return false;
  const opener = files.length === 1 ? fileOpeners.find(({ takes }) => takes(first)) : undefined;
  const isOpened = await enqueue((signal) => opener?.open(first, signal) ?? openAsNew(files, {}, signal));
  return isOpened === true;
}
