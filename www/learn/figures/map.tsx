import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAnswer } from "../../engine/useAnswer";
import { ClassChip } from "../../parts/marks";
import { cameraGestures } from "../../parts/plot/camera";
import { Figure } from "../../parts/plot/Figure";
import { Segments } from "../../parts/Segments";
import { Setting } from "../../parts/Setting";
import type { FigureSpec } from "../parts";
import { molecules, useSample } from "../samples";
import { camera, colour, gammaFactor, mapped } from "../state";

const COLOURS = [
  ["class", "By class", "Colour by whether the molecule is mutagenic"],
  ["size", "By size", "Colour by the number of atoms"],
] as const;

/** With no zoom, so that the wheel still scrolls the article. */
const GESTURES = {
  ...cameraGestures(camera, "turn"),
  zoom: undefined,
  hint: "Arrows turn. Shift and arrows point, Enter chooses.",
};

function Live(): JSX.Element {
  const data = useSample(molecules);
  const [hovered, setHovered] = useState<number[]>([]);
  const changes = { "gamma-factor": gammaFactor.value };
  const overview = useAnswer(data, "overview", [{ by: colour.value }], { changes }).value;
  const number = hovered[0] === undefined ? mapped.value : hovered[0] + 1;
  const shown = useAnswer(data, "workedPair", [number, number], { changes }).value?.members[0];
  return (
    <>
      <Figure
        figure={overview?.figure}
        title="Kernel PCA"
        view={{ camera: camera.value, selected: [mapped.value - 1], hovered }}
        gestures={GESTURES}
        onHover={(items) => setHovered(items.slice(0, 1))}
        onPick={(pick) => (mapped.value = (pick?.items[0] ?? mapped.value - 1) + 1)}
      />
      <div class="beside">
        <Segments
          label="Colour"
          value={colour.value}
          options={COLOURS}
          onChange={(by) => (colour.value = by)}
        />
        <Setting name="gamma-factor" text={gammaFactor} />
        <p class="tools">
          <b>Graph {shown?.about.number}</b> {shown && <ClassChip about={shown.about} />}
        </p>
        <Figure figure={shown?.figure} title="The chosen molecule" />
      </div>
      <p class="result">{overview?.caption}</p>
    </>
  );
}

export const mapFigure: FigureSpec = {
  id: "map",
  title: "A map of 188 molecules",
  caption:
    "Drag to turn it, and choose a marker to see its molecule. The percentage on each axis is its share of all the spread.",
  Live,
};
