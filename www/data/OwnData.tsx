import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { Dialog } from "../parts/Dialog";
import { unlist } from "./current";
import { listNames, parseDigests } from "./digests";
import { FileButton } from "./FileButton";
import { RESTORABLE_DAYS, datasets, deleteDataset, isOwn, removedDatasets, restoreDataset } from "./library";
import { Errors } from "./notes";
import { openFiles } from "./opening";
import { questions } from "./questions";
import type { OwnDataset } from "./storage";

const EXAMPLE = "CCO ethanol\nc1ccccc1O phenol\nCC(=O)Oc1ccccc1C(=O)O aspirin";

/** The pasted SMILES. They survive closing the dialog, and are cleared once they have been read. */
const pasted = signal("");

function Entry({
  dataset,
  actions,
}: {
  dataset: OwnDataset;
  actions: Record<string, (dataset: OwnDataset) => void>;
}): JSX.Element {
  return (
    <li>
      <p>
        {dataset.name}
        <small>
          {listNames(parseDigests(dataset.digests))} ·{" "}
          {new Date(dataset.created).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" })}
        </small>
      </p>
      {Object.entries(actions).map(([words, act]) => (
        <button aria-label={`${words} ${dataset.name}`} onClick={() => act(dataset)}>
          {words}
        </button>
      ))}
    </li>
  );
}

function Kept(): JSX.Element {
  const listed = datasets.value.filter(isOwn);
  const removed = removedDatasets.value;
  return (
    <>
      {listed.length > 0 && (
        <>
          <h3>Kept in this browser</h3>
          <ul class="kept-list">
            {listed.map((dataset) => (
              <Entry key={dataset.id} dataset={dataset} actions={{ Remove: unlist }} />
            ))}
          </ul>
        </>
      )}
      {removed.length > 0 && (
        <>
          <h3>Removed or replaced</h3>
          <p class="hint">These are deleted after {RESTORABLE_DAYS} days.</p>
          <ul class="kept-list">
            {removed.map((dataset) => (
              <Entry
                key={dataset.id}
                dataset={dataset}
                actions={{ Restore: restoreDataset, Delete: deleteDataset }}
              />
            ))}
          </ul>
        </>
      )}
    </>
  );
}

/** The other ways to open data, and the list of what this browser keeps. */
export function OwnData({ onClose }: { onClose: () => void }): JSX.Element {
  const openPasted = async (): Promise<void> => {
    const isOpened = await openFiles([{ name: "Pasted molecules.smi", blob: new Blob([pasted.peek()]) }]);
    if (isOpened) pasted.value = "";
    if (isOpened || questions.peek().length > 0) onClose();
  };
  return (
    <Dialog title="Your own data" onClose={onClose}>
      <p>
        Drop files anywhere on the page: TU sets, GraphML, GEXF, GML, JSON, Pajek, edge lists, matrices,
        SMILES, SDF, tables of prices, or a saved workspace. They stay in your browser.
      </p>
      <h3>A folder</h3>
      <ul class="data-list">
        <li>
          <FileButton
            words="Choose a folder"
            folder
            onFiles={(files) => {
              void openFiles(files);
              onClose();
            }}
          />
          <span class="hint">Each folder within it is taken for a class.</span>
        </li>
      </ul>
      <h3>Molecules</h3>
      <form
        class="data-form"
        onSubmit={(event) => {
          event.preventDefault();
          void openPasted();
        }}
      >
        <textarea
          aria-label="SMILES"
          rows={5}
          spellcheck={false}
          placeholder={EXAMPLE}
          value={pasted.value}
          onInput={({ currentTarget }) => (pasted.value = currentTarget.value)}
        />
        <Errors />
        <p class="hint">
          Paste SMILES, one a line, each with its name if you like; or rows from a spreadsheet.
        </p>
        <button class="primary" disabled={pasted.value.trim() === ""}>
          Open molecules
        </button>
      </form>
      <Kept />
    </Dialog>
  );
}
