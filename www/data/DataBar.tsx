import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { prepareReader } from "../engine/reading";
import { Dialog } from "../parts/Dialog";
import { Icon } from "../parts/Icon";
import { kindOfView, view } from "../state/page";
import { dragging, userFile } from "./drop";
import { choose, held, openFiles, sources, wanted } from "./sources";

const GROUPS = { graphs: "Graphs", prices: "Prices" };

/** The dataset picker, the way to open files, and the account of what was read. */
export function DataBar(): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const [showsSummary, setShowsSummary] = useState(false);
  const now = held[kindOfView(view.value)].value;
  return (
    <div class="data-bar">
      <select
        aria-label="Dataset"
        value={wanted.value?.id}
        onChange={({ currentTarget }) =>
          sources.value.filter(({ id }) => id === currentTarget.value).forEach(choose)
        }
      >
        {Object.entries(GROUPS).map(([kind, title]) => (
          <optgroup label={title}>
            {sources.value
              .filter((source) => source.kind === kind)
              .map((source) => (
                <option value={source.id}>{source.title}</option>
              ))}
          </optgroup>
        ))}
      </select>
      <button
        class="quiet"
        aria-label="About this data"
        title="About this data"
        disabled={!now}
        onClick={() => setShowsSummary(true)}
      >
        <Icon name="info" />
      </button>
      <button
        onClick={() => {
          prepareReader();
          input.current?.click();
        }}
      >
        Open files
      </button>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          void openFiles([...(currentTarget.files ?? [])].map(userFile));
          currentTarget.value = "";
        }}
      />
      {showsSummary && now && (
        <Dialog title={now.opened.name} onClose={() => setShowsSummary(false)}>
          {now.source.about && <p>{now.source.about}</p>}
          <table class="numbers">
            <tbody>
              {now.opened.summary.map(({ item, value }) => (
                <tr>
                  <th scope="row">{item}</th>
                  <td>{value}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </Dialog>
      )}
      {dragging.value && <div class="drop-veil">Drop files or a folder. They stay in your browser.</div>}
    </div>
  );
}
