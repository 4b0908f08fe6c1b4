import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { capitalised } from "../base/words";
import { useAnswer } from "../engine/useAnswer";
import { IconButton } from "../parts/Icon";
import { Occurrences } from "../parts/Occurrences";
import { Pane } from "../parts/Pane";
import { cameraGestures } from "../parts/plot/camera";
import { Figure } from "../parts/plot/Figure";
import { Segments } from "../parts/Segments";
import { TWELVE, shapesOn } from "../parts/shapeSwitches";
import type { Shape } from "../wasm/lsek";
import type { Calendar } from "./calendar";
import { DayInput, useTableExport } from "./controls";
import { useThrottled, useDebounced } from "./hooks";
import {
  DEFAULT_SHAPES,
  data,
  dayCamera,
  info,
  lit,
  matrix as wantsMatrix,
  occurrence,
  stock,
} from "./state";

const PLAY_MILLISECONDS = 90;
const FORMS = [
  ["network", "Network", "Nodes keep their places over time"],
  ["matrix", "Matrix", "Every pair's correlation, with those that move together side by side"],
] as const;

/** `isShown` says whether the chosen day has been drawn, which Play waits for. */
function Player({ calendar, isShown }: { calendar: Calendar; isShown: boolean }): JSX.Element {
  const [plays, setPlays] = useState(false);
  const [{ day, last }, { step }] = [calendar, info.value];
  useEffect(() => {
    if (day === last) setPlays(false);
    if (!plays || !isShown) return undefined;
    const timer = setTimeout(() => calendar.show(day + 1), PLAY_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [plays, isShown, day, last]);
  return (
    <>
      <IconButton icon="left" label={`Previous ${step}`} onClick={() => calendar.show(calendar.day - 1)} />
      <DayInput
        label={step === "day" ? "Day" : "Time"}
        calendar={calendar}
        window={day}
        onChange={(window) => calendar.show(window)}
      />
      <IconButton icon="right" label={`Next ${step}`} onClick={() => calendar.show(calendar.day + 1)} />
      <IconButton
        icon={plays ? "pause" : "play"}
        label={plays ? "Pause" : "Play"}
        disabled={day === last}
        onClick={() => setPlays(!plays)}
      />
    </>
  );
}

export function DayPane({ calendar, nodes }: { calendar: Calendar; nodes: string[] }): JSX.Element {
  // Drawing a network for every frame of a scrub would hold up the timeline's cursor.
  const { step, node: noun, source } = info.value;
  const matrix = wantsMatrix.value && source === "correlations";
  const [time, chosenShapes] = [useThrottled(calendar.time), shapesOn(DEFAULT_SHAPES)];
  const shape = lit.value ?? chosenShapes[0] ?? "triangle";
  const selected = [nodes.indexOf(stock.value ?? "")].filter((node) => node >= 0);
  const [node] = selected;
  const focus = { shape, node, occurrence: occurrence.value };
  const choice = { focus, matrix, skipOccurrences: useDebounced(time) !== time };
  const { value: shown, stale, failure } = useAnswer(data.value, "showDay", [time, choice], { quiet: true });
  const named = calendar.date(calendar.window(time));
  useTableExport(`Edges of ${named}`, { of: "edges", time });
  useTableExport(`${capitalised(noun)}s of ${named}`, { of: "roots", time, shape });

  const choose = (picked: number | undefined): void =>
    batch(() => {
      stock.value = picked === node ? undefined : nodes[picked ?? -1];
      occurrence.value &&= 1;
    });
  return (
    <Pane
      id="day"
      title={shown?.date ?? capitalised(step)}
      tools={<Player calendar={calendar} isShown={!stale && time === calendar.time} />}
      stale={stale}
    >
      <div class="day-facts">
        <p class="hint">{shown?.size}</p>
        <select
          aria-label="Shape to light"
          title="The shape whose occurrences glow on this network"
          value={shape}
          onChange={({ currentTarget }) => (lit.value = currentTarget.value as Shape)}
        >
          {[...new Set([...TWELVE, ...chosenShapes, shape])].map((name) => (
            <option>{name}</option>
          ))}
        </select>
        {source === "correlations" && (
          <Segments
            label={`Show the ${step} as`}
            value={matrix ? "matrix" : "network"}
            options={FORMS}
            onChange={(form) => (wantsMatrix.value = form === "matrix")}
          />
        )}
      </div>
      <Figure
        figure={shown?.figure}
        title={matrix ? "Correlation matrix" : `Network of the ${step}`}
        view={{ camera: dayCamera.value, selected }}
        gestures={matrix ? undefined : cameraGestures(dayCamera, "slide")}
        onPick={(pick) => choose(pick?.items[0])}
      />
      {failure && <p class="caption note">{failure}</p>}
      {shown && !matrix && (
        <Occurrences highlight={shown.highlight} root={nodes[node ?? -1]} occurrence={occurrence} />
      )}
      <div class="roots" role="group" aria-label={`${capitalised(noun)}s that root most`}>
        <span class="hint">{shown?.topRoots[0] ? `Most ${shown.highlight.focus.shape}s` : ""}</span>
        {shown?.topRoots.map((root) => (
          <button aria-pressed={root.node === node} onClick={() => choose(root.node)}>
            <b>{root.name}</b> <small>({root.count})</small>
          </button>
        ))}
      </div>
    </Pane>
  );
}
