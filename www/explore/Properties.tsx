// The chosen graph's values in the data's further columns.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { graphs } from "../data/current";
import { useAnswer } from "../engine/useAnswer";
import { SearchDialog } from "../parts/Picker";

/** The graph's heading already gives these. */
const IN_HEADING = new Set(["graph", "name", "class", "nodes", "edges"]);
const MAX_INLINE = 3;

type Property = [title: string, text: string];

function List({ properties }: { properties: Property[] }): JSX.Element {
  return (
    <dl>
      {properties.map(([title, text]) => (
        <div title={`${title}: ${text}`}>
          <dt>{title}</dt> <dd>{text || "–"}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Properties({ index, number }: { index: number; number: number }): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  const fields = graphs.value?.fields.filter(({ key }) => !IN_HEADING.has(key)) ?? [];
  const asked = isOpen ? fields : fields.slice(0, MAX_INLINE);
  const query = { indices: [index], keys: asked.map(({ key }) => key) };
  const row = useAnswer(graphs.value, "graphRows", asked.length > 0 ? [query] : undefined, { changes: {} });
  if (fields.length === 0) return null;
  const texts = new Map(row.value?.[0]?.cells);
  const properties = asked.map(({ key, title }): Property => [title, texts.get(key) ?? ""]);
  return (
    <div class="properties">
      <List properties={properties.slice(0, MAX_INLINE)} />
      <button class="link" aria-label="All properties" onClick={() => setOpen(true)}>
        {fields.length > MAX_INLINE ? `All ${fields.length.toLocaleString("en")}` : "All"}
      </button>
      {isOpen && (
        <SearchDialog
          title={`Properties of graph ${number}`}
          entries={properties}
          wordsOf={([title]) => title}
          onClose={() => setOpen(false)}
        >
          {(found) => <List properties={found} />}
        </SearchDialog>
      )}
    </div>
  );
}
