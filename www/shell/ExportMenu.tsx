import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { wanted } from "../data/current";
import { Dialog } from "../parts/Dialog";
import { download, exportables, fileTitle } from "../parts/exports";
import { Icon } from "../parts/Icon";

const HEADINGS = {
  table: "Numbers",
  figure: "Figures",
  workspace: "Data, settings, selections and results, to open again",
};

export function ExportMenu(): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const all = isOpen ? exportables.value.flatMap(({ current }) => current ?? []) : [];
  const offered = all.filter(({ unfinished }) => !unfinished);
  return (
    <>
      <button class="labelled" aria-label="Export" onClick={() => setOpen(true)}>
        <Icon name="download" />
        <span>Export</span>
      </button>
      {isOpen && (
        <Dialog title="Export" onClose={() => setOpen(false)}>
          {Object.entries(HEADINGS).map(([kind, heading]) => {
            const some = offered.filter((exportable) => exportable.kind === kind);
            return (
              some.length > 0 && (
                <>
                  <h3>{heading}</h3>
                  <ul class="exports">
                    {some.map((exportable) => (
                      <li>
                        <span>{exportable.title}</span>
                        {Object.entries(exportable.formats).map(([extension, make]) => (
                          <button
                            aria-label={`${exportable.title} as ${extension.toUpperCase()}`}
                            onClick={() =>
                              download(`${wanted.value?.name} ${fileTitle(exportable)}`, extension, make)
                            }
                          >
                            {extension.toUpperCase()}
                          </button>
                        ))}
                      </li>
                    ))}
                  </ul>
                </>
              )
            );
          })}
          {offered.length < all.length && (
            <p class="hint">More figures appear here once their work has been run.</p>
          )}
        </Dialog>
      )}
    </>
  );
}
