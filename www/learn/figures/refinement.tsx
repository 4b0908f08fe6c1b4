import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAnswer } from "../../engine/useAnswer";
import { FeatureBars } from "../../parts/FeatureBars";
import { ShapeIcon } from "../../parts/marks";
import { Figure } from "../../parts/plot/Figure";
import { Segments } from "../../parts/Segments";
import { Slider } from "../../parts/Slider";
import type { GraphletTable } from "../../wasm/lsek";
import type { FigureSpec } from "../parts";
import { AT_DEFAULTS, toyGraphs, useSample } from "../samples";
import { ROUNDS, round, toyPair } from "../state";

/** The numbers of each pair among the toy graphs. */
const NUMBERS = { trees: [3, 5], rings: [11, 12] } as const;
const PAIRS = [
  ["trees", "Path and star"],
  ["rings", "Ring and triangles"],
] as const;
/** The variant whose rounds go past two. Its colours are those of every variant. */
const REFINEMENT = { changes: { method: "wl-oa", context: String(ROUNDS) } };

function GraphletCounts({ tables }: { tables: GraphletTable[] }): JSX.Element {
  const rows = tables[0]?.shapes.map((shape, column) => ({
    shape,
    counts: tables.map((table) => table.rows[0]?.cells[column]?.count ?? 0),
  }));
  return (
    <ul class="graphlet-counts" aria-label="Graphlet counts">
      {rows
        ?.filter(({ counts }) => counts.some((count) => count > 0))
        .map(({ shape, counts }) => (
          <li>
            <ShapeIcon shape={shape} /> {shape} <span>{counts.join(" vs ")}</span>
          </li>
        ))}
    </ul>
  );
}

function Live(): JSX.Element {
  const data = useSample(toyGraphs);
  const [entry, setEntry] = useState<number>();
  const [first, second] = NUMBERS[toyPair.value];
  const query = { step: round.value, entry };
  const features = useAnswer(
    data,
    "showFeatures",
    [[{ number: first }, { number: second }], query],
    REFINEMENT,
  ).value;
  const unlit = { focus: { shape: "wedge" }, chosen: false } as const;
  const shown = [
    useAnswer(data, "showGraph", [{ number: first, ...unlit }], AT_DEFAULTS).value,
    useAnswer(data, "showGraph", [{ number: second, ...unlit }], AT_DEFAULTS).value,
  ];
  const isSame = features?.entries.every(({ counts }) => counts[0] === counts[1]);
  return (
    <>
      <div class="controls">
        <Segments
          label="Pair"
          value={toyPair.value}
          options={PAIRS}
          onChange={(to) => (toyPair.value = to)}
        />
        <Slider
          label="Round"
          words={String(round.value)}
          range={[0, ROUNDS]}
          value={round.value}
          onChange={(to) => {
            round.value = to;
            setEntry(undefined);
          }}
        />
      </div>
      <div class="two-graphs">
        {["Left toy graph", "Right toy graph"].map((title, side) => (
          <div>
            <p>
              <b>{shown[side]?.about.name}</b>
            </p>
            <Figure figure={features?.figures[side]} title={title} />
          </div>
        ))}
      </div>
      <div class="halves">
        <div>
          <p aria-live="polite">
            <b>Weisfeiler-Lehman’s colours</b> {features && (isSame ? "are the same" : "differ")}
          </p>
          {features && <FeatureBars features={features} onChoose={setEntry} />}
        </div>
        <div>
          <p>
            <b>Graphlet counts</b>
          </p>
          <GraphletCounts tables={shown.flatMap((view) => view?.table ?? [])} />
        </div>
      </div>
    </>
  );
}

export const refinementFigure: FigureSpec = {
  id: "refinement",
  title: "Colours beside graphlets",
  caption:
    "Step through the rounds, and choose a colour to light its nodes. One round tells the path from the star. No round tells the ring from the two triangles.",
  Live,
};
