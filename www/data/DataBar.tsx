import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useExport } from "../parts/exports";
import { IconButton } from "../parts/Icon";
import { shownKind } from "../state/link";
import { choose, slots, wanted } from "./current";
import "./data.css";
import { dragging } from "./drop";
import { FileButton } from "./FileButton";
import { datasets } from "./library";
import { openFiles } from "./opening";
import { OwnData } from "./OwnData";
import { QuestionDialog } from "./QuestionDialog";
import { questions } from "./questions";
import { Summary, showsSummary } from "./Summary";
import { EXTENSION, saveWorkspace } from "./workspace";

const GROUPS = { graphs: "Graphs", prices: "Prices" };

/** The dataset picker, the way to open files, and the account of what was read. */
export function DataBar(): JSX.Element {
  const [showsMore, setShowsMore] = useState(false);
  useExport({ title: "Workspace", kind: "workspace", formats: { [EXTENSION]: saveWorkspace } });
  const dataset = wanted.value;
  const held = slots[shownKind.value].shown.value;
  const [question] = questions.value;
  return (
    <div class="data-bar">
      <select
        aria-label="Dataset"
        value={dataset?.id ?? ""}
        onChange={({ currentTarget }) =>
          datasets.value.filter(({ id }) => id === currentTarget.value).forEach(choose)
        }
      >
        {!dataset && (
          <option value="" disabled>
            No data
          </option>
        )}
        {Object.entries(GROUPS).map(([kind, title]) => (
          <optgroup label={title}>
            {datasets.value
              .filter((listed) => listed.kind === kind)
              .map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
          </optgroup>
        ))}
      </select>
      <IconButton
        icon="info"
        label="About this data"
        disabled={!held}
        onClick={() => (showsSummary.value = true)}
      />
      <FileButton words="Open files" onFiles={openFiles} />
      <IconButton
        icon="plus"
        label="Open a folder, paste SMILES, or manage your data"
        onClick={() => setShowsMore(true)}
      />
      {showsMore && <OwnData onClose={() => setShowsMore(false)} />}
      {showsSummary.value && dataset && held && <Summary dataset={dataset} held={held} />}
      {question && <QuestionDialog key={question.text} {...question} />}
      {dragging.value && (
        <div class="drop-overlay" data-target={dragging.value.pane}>
          <p>
            {dragging.value.words}
            <small>They stay in your browser.</small>
          </p>
        </div>
      )}
    </div>
  );
}
