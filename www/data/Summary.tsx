// What was read, assumed and cleaned, with the dataset's choices and files.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Dialog } from "../parts/Dialog";
import { setting } from "../state/settings";
import { addFiles } from "./adding";
import { type Held, remove } from "./current";
import { listNames, parseDigests } from "./digests";
import { FileButton } from "./FileButton";
import { type Dataset, isOwn, renameDataset } from "./library";
import { Errors, NoteTable, UnreadableRows, isUnreadable } from "./notes";
import { PreviewChoices, ReadingChoices } from "./ReadingChoices";
import type { OwnDataset } from "./storage";

export const showsSummary = signal(false);

const close = (): void => void (showsSummary.value = false);

function OwnFiles({ dataset }: { dataset: OwnDataset }): JSX.Element {
  return (
    <section>
      <h3>Your files</h3>
      <div class="data-fields">
        <label>
          <span>Dataset name</span>
          <input
            key={dataset.name}
            type="text"
            defaultValue={dataset.name}
            onChange={({ currentTarget }) => renameDataset(dataset, currentTarget.value)}
          />
        </label>
      </div>
      <p class="hint">Kept in this browser, and sent nowhere: {listNames(parseDigests(dataset.digests))}.</p>
      <div class="tools">
        <FileButton
          words="Add files…"
          onFiles={(files) => {
            close();
            addFiles(dataset, files);
          }}
        />
        <button
          onClick={() => {
            close();
            remove(dataset);
          }}
        >
          Remove from this browser
        </button>
      </div>
    </section>
  );
}

export function Summary({ dataset, held }: { dataset: Dataset; held: Held }): JSX.Element {
  const { summary } = held.opened;
  const controlled = new Set(
    held.opened.guesses.map((guess) => setting(guess.setting).spec.title.toLowerCase()),
  );
  const notes = summary.filter(
    (note) => note.item !== "name" && !isUnreadable(note) && !controlled.has(note.item),
  );
  // Closes on unmount, or the dialog would reopen by itself for the next dataset.
  useLayoutEffect(() => close, []);
  return (
    <Dialog title={dataset.name} onClose={close}>
      {!isOwn(dataset) && <p>{dataset.about}</p>}
      <Errors />
      <div class="data-summary">
        <section>
          <h3>What was read</h3>
          <NoteTable notes={notes} />
        </section>
        <div class="data-choices">
          <ReadingChoices dataset={dataset} held={held} />
          {isOwn(dataset) && <OwnFiles dataset={dataset} />}
        </div>
      </div>
      <PreviewChoices dataset={dataset} held={held} />
      <UnreadableRows notes={summary} />
    </Dialog>
  );
}
