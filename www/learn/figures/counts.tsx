import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useAnswer } from "../../engine/useAnswer";
import { GraphletGrid } from "../../parts/GraphletGrid";
import { ClassChip } from "../../parts/marks";
import { Occurrences } from "../../parts/Occurrences";
import { Figure } from "../../parts/plot/Figure";
import { type FigureSpec, MoleculeStepper } from "../parts";
import { AT_DEFAULTS, molecules, useSample } from "../samples";
import { counted, occurrence, root, shape } from "../state";

function Live(): JSX.Element {
  const focus = { shape: shape.value, label: root.value, occurrence: occurrence.value };
  const shown = useAnswer(
    useSample(molecules),
    "showGraph",
    [{ number: counted.value, focus, chosen: true }],
    AT_DEFAULTS,
  ).value;
  const row = shown?.table.rows.find(({ label }) => label === root.value);
  // A molecule without the chosen element falls back on its commonest.
  useLayoutEffect(() => {
    if (shown && !row) root.value = shown.table.rows[0]?.label ?? 0;
  }, [shown]);
  return (
    <>
      <header>
        <div class="tools">
          <MoleculeStepper name="molecule" number={counted} />
          {shown && <ClassChip about={shown.about} />}
        </div>
        {shown && <Occurrences highlight={shown.highlight} root={row?.name} occurrence={occurrence} />}
      </header>
      <Figure figure={shown?.figure} title="A molecule with a graphlet lit" />
      <GraphletGrid
        fixed
        table={shown?.table}
        focus={shown?.highlight.focus}
        onChoose={(cell) =>
          batch(() => {
            shape.value = cell.shape;
            root.value = cell.label;
            occurrence.value &&= 1;
          })
        }
      />
    </>
  );
}

export const countsFigure: FigureSpec = {
  id: "counts",
  title: "A molecule becomes a table",
  caption:
    "Choose a cell to see what it counts, and step through the occurrences one by one. The small number under each count is its entropy, which the next section explains.",
  Live,
};
