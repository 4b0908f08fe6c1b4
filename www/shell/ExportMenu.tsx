import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { wanted } from "../data/sources";
import { Dialog } from "../parts/Dialog";
import { download, exportables } from "../parts/exports";
import { Icon } from "../parts/Icon";

const HEADINGS = {
  table: "Numbers",
  figure: "Figures",
  workspace: "Data, settings and selections, to open again",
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
                    {some.map(({ title, formats }) => (
                      <li>
                        <span>{title}</span>
                        {Object.entries(formats).map(([extension, make]) => (
                          <button
                            aria-label={`${title} as ${extension.toUpperCase()}`}
                            onClick={() => download(`${wanted.value?.title} ${title}`, extension, make)}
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
