// What a view shows while its link names data that is not listed in this browser.
import type { JSX } from "preact";
import { type MissingLink, choose } from "./current";
import { parseDigests } from "./digests";
import { FileButton } from "./FileButton";
import { datasets, nameInId, removedDatasets, restoreDataset } from "./library";
import { openFiles } from "./opening";

export function MissingData({ link }: { link: MissingLink }): JSX.Element {
  const removed = removedDatasets.value.find(({ id, digests }) => id === link.id && digests === link.digests);
  const needed = parseDigests(link.digests ?? "");
  const isFolder = needed.length === 1 && needed[0]?.name.endsWith("/");
  const sample = datasets.value.find(({ kind }) => kind === link.kind);
  const leave = sample && <button onClick={() => choose(sample)}>Show {sample.name} instead</button>;
  if (removed)
    return (
      <section>
        <h2>“{removed.name}” was removed or replaced</h2>
        <p role="status">Its files are still in this browser.</p>
        <div class="tools">
          <button class="primary" onClick={() => restoreDataset(removed)}>
            Restore it
          </button>
          {leave}
        </div>
      </section>
    );
  return (
    <section>
      <h2>This link needs its data</h2>
      <div role="status">
        <p>
          It was made on “{nameInId(link.id)}”, which is not in this browser. To see its picture, open{" "}
          {needed.length === 0 ? "those files." : needed.length === 1 ? "this:" : "these together:"}
        </p>
        {needed.length > 0 && (
          <ul class="file-list" tabIndex={0}>
            {needed.map(({ name }) => (
              <li>{name}</li>
            ))}
          </ul>
        )}
      </div>
      <div class="tools">
        <FileButton
          primary
          words={isFolder ? "Choose the folder" : "Choose the files"}
          folder={isFolder}
          onFiles={openFiles}
        />
        {leave}
      </div>
    </section>
  );
}
