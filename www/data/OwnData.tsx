import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../parts/Dialog";
import { FileButton } from "./FileButton";
import { openAlone, openFiles } from "./opening";
import { remove } from "./sources";
import { uploads } from "./uploads";

const EXAMPLE = "CCO ethanol\nc1ccccc1O phenol\nCC(=O)Oc1ccccc1C(=O)O aspirin";

/** The less usual ways in, and the list of what this browser keeps. */
export function OwnData({ onClose }: { onClose: () => void }): JSX.Element {
  const [pasted, setPasted] = useState("");
  return (
    <Dialog title="Your own data" onClose={onClose}>
      <p>
        Drop files anywhere on the page: TU sets, GraphML, GEXF, GML, JSON, edge lists, SMILES, SDF, tables of
        prices, or a saved workspace. They stay in your browser.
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
          void openAlone([{ name: "Pasted molecules.smi", blob: new Blob([pasted]) }]);
          onClose();
        }}
      >
        <textarea
          aria-label="SMILES"
          rows={5}
          spellcheck={false}
          placeholder={EXAMPLE}
          onInput={({ currentTarget }) => setPasted(currentTarget.value)}
        />
        <p class="hint">
          Paste SMILES, one a line, each with its name if you like; or rows from a spreadsheet.
        </p>
        <button class="primary" disabled={pasted.trim() === ""}>
          Open molecules
        </button>
      </form>
      {uploads.value.length > 0 && (
        <>
          <h3>Kept in this browser</h3>
          <ul class="data-list">
            {uploads.value.map((source) => (
              <li key={source.id}>
                <button aria-label={`Remove ${source.title}`} onClick={() => remove(source)}>
                  Remove
                </button>
                <span>{source.title}</span>
              </li>
            ))}
          </ul>
        </>
      )}
    </Dialog>
  );
}
