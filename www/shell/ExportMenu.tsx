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
  const offered = isOpen ? exportables.value.flatMap(({ current }) => current ?? []) : [];
  return (
    <>
      <button onClick={() => setOpen(true)}>
        <Icon name="download" />
        Export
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
                        <span>
                          {exportable.title} {exportable.unfinished && <small>not finished</small>}
                        </span>
                        {Object.entries(exportable.formats).map(([extension, make]) => (
                          <button
                            aria-label={`${exportable.title} as ${extension.toUpperCase()}`}
                            disabled={exportable.unfinished}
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
        </Dialog>
      )}
    </>
  );
}
