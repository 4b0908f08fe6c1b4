import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { failureOf, isAbort } from "../base/failure";
import { graphs } from "../data/current";
import { dropTargets } from "../data/drop";
import { FileButton } from "../data/FileButton";
import type { UserFile } from "../data/files";
import { askOrReport } from "../data/questions";
import { prepareReader } from "../engine/reading";
import { Dialog } from "../parts/Dialog";
import type { Changes } from "../wasm/lsek";
import { askAbout, askAboutFiles } from "./newGraphs";

/** 2-Nitronaphthalene, whose atoms all occur in MUTAG. */
const EXAMPLE = "O=[N+]([O-])c1ccc2ccccc2c1";
const DROP_ZONE = "new-graph";

export function NewGraphDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const [smiles, setSmiles] = useState("");
  const [refusal, setRefusal] = useState<string>();
  const field = useRef<HTMLInputElement>(null);
  const refuse = (thrown: unknown): void =>
    setRefusal(isAbort(thrown) ? undefined : failureOf(thrown).message);
  const takeFiles = (files: UserFile[], answers: Changes = {}): Promise<void> =>
    askAboutFiles(files, answers).then(onClose, (thrown: unknown) =>
      failureOf(thrown).question
        ? askOrReport(thrown, (answer) => void takeFiles(files, { ...answers, ...answer }))
        : refuse(thrown),
    );
  useLayoutEffect(() => {
    const target = { pane: DROP_ZONE, words: "Drop a graph to place it on the map", take: takeFiles };
    prepareReader();
    field.current?.focus();
    dropTargets.add(target);
    return () => void dropTargets.delete(target);
  }, []);
  return (
    <div class="new-graph" data-pane={DROP_ZONE}>
      <Dialog title="Ask about a new graph" onClose={onClose}>
        <p>
          See where it falls on the map, which graphs are nearest to it, and what is predicted for it. You can
          then edit it. “{graphs.value?.name}” stays as it is.
        </p>
        <form
          class="copyable"
          onSubmit={(event) => {
            event.preventDefault();
            askAbout(smiles.trim()).then(onClose, refuse);
          }}
        >
          <label for="new-smiles">A molecule, as SMILES</label>
          <input
            ref={field}
            id="new-smiles"
            type="text"
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            value={smiles}
            onInput={({ currentTarget }) => setSmiles(currentTarget.value)}
          />
          <button class="primary" disabled={smiles.trim() === ""}>
            Place it
          </button>
        </form>
        <p class="hint">
          For example,{" "}
          <button class="link" onClick={() => setSmiles(EXAMPLE)}>
            {EXAMPLE}
          </button>
        </p>
        {refusal && (
          <p class="refusal" role="alert">
            {refusal}
          </p>
        )}
        <div class="tools">
          <FileButton words="Choose a file…" onFiles={takeFiles} />
          <span class="hint">or drop one here, in any format that the page reads.</span>
        </div>
      </Dialog>
    </div>
  );
}
