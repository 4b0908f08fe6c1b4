import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useExport } from "../parts/exports";
import { IconButton } from "../parts/Icon";
import { kindOfView, view } from "../state/page";
import { Asking } from "./Asking";
import "./data.css";
import { dragging } from "./drop";
import { FileButton } from "./FileButton";
import { openFiles, question } from "./opening";
import { OwnData } from "./OwnData";
import { choose, held, sources, wanted } from "./sources";
import { Summary, showsSummary } from "./Summary";
import { EXTENSION, saveWorkspace } from "./workspace";

const GROUPS = { graphs: "Graphs", prices: "Prices" };

/** The dataset picker, the way to open files, and the account of what was read. */
export function DataBar(): JSX.Element {
  const [showsMore, setShowsMore] = useState(false);
  useExport({ title: "Workspace", kind: "workspace", formats: { [EXTENSION]: saveWorkspace } });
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
      <IconButton
        icon="info"
        label="About this data"
        disabled={!now}
        onClick={() => (showsSummary.value = true)}
      />
      <FileButton words="Open files" onFiles={openFiles} />
      <IconButton
        icon="plus"
        label="Open a folder, paste SMILES, or remove your data"
        onClick={() => setShowsMore(true)}
      />
      {showsMore && <OwnData onClose={() => setShowsMore(false)} />}
      {showsSummary.value && now && <Summary now={now} />}
      {question.value && <Asking key={question.value.text} {...question.value} />}
      {dragging.value && <div class="drop-overlay">Drop files or a folder. They stay in your browser.</div>}
    </div>
  );
}
