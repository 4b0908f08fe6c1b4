import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { explained } from "../parts/explained";
import { Notes } from "../parts/Notes";
import { Pane } from "../parts/Pane";
import { Figure } from "../parts/plot/Figure";
import { Segments } from "../parts/Segments";
import type { MarketOverview } from "../wasm/lsek";
import type { Calendar } from "./calendar";
import { Unfinished, useTableExport } from "./controls";
import { type Tool, timelineGestures } from "./gestures";
import type { Filling } from "./hooks";
import { edgeCurve, log } from "./state";

const TOOLS = [
  ["day", "Day", "Drag to choose the day"],
  ["brush", "Brush", "Drag to choose the days of the kernel PCA"],
  ["pan", "Pan", "Drag to slide the timeline; Shift does so with any tool"],
] as const;
const SCALES = [
  ["linear", "Linear"],
  ["log", "Log", "Logarithmic entropy and edge axes; zeros lie on the floor"],
] as const;

interface TimelinePaneProps {
  overview: Filling<MarketOverview>;
  calendar: Calendar | undefined;
}

export function TimelinePane({ overview, calendar }: TimelinePaneProps): JSX.Element {
  const [tool, setTool] = useState<Tool>("day");
  const [hovered, setHovered] = useState<number[]>([]);
  const { value, failure, stale, done } = overview;
  useTableExport("Curves", { of: "curves" });
  const tools = value && (
    <>
      <label
        class="check"
        {...explained("Edge count", "A chart of how many pairs of stocks are linked on each day")}
      >
        <input
          type="checkbox"
          checked={edgeCurve.value || value.showsEdgesInstead}
          disabled={value.showsEdgesInstead}
          onChange={({ currentTarget }) => (edgeCurve.value = currentTarget.checked)}
        />
        Edge count
      </label>
      <Segments
        label="Scale"
        value={log.value ? "log" : "linear"}
        options={SCALES}
        onChange={(scale) => (log.value = scale === "log")}
      />
      <Segments label="What dragging does" value={tool} options={TOOLS} onChange={setTool} />
    </>
  );
  return (
    <Pane id="timeline" main title="Entropy over time" tools={tools} stale={stale}>
      <Figure
        figure={calendar && value?.figure}
        title="Timeline"
        unfinished={!done}
        view={
          calendar && {
            span: calendar.span,
            brush: calendar.brush,
            selected: [calendar.day],
            hovered,
            log: log.value,
          }
        }
        gestures={calendar && timelineGestures(calendar, tool)}
        onHover={setHovered}
        onPick={(pick) => pick?.items.forEach((window) => calendar?.show(window))}
      >
        {failure && !value && (
          <p class="lacking" role="alert">
            {failure}
          </p>
        )}
      </Figure>
      {failure && value && (
        <p class="refusal" role="alert">
          {failure}
        </p>
      )}
      <p class="caption">{value?.caption}</p>
      <Notes notes={value?.notes} />
      {value && !done && !failure && <Unfinished />}
    </Pane>
  );
}
