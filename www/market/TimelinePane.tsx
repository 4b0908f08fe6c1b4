import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { capitalised } from "../base/words";
import { changeReading } from "../data/choices";
import { explained } from "../parts/explained";
import { Notes } from "../parts/Notes";
import { Pane } from "../parts/Pane";
import { Figure } from "../parts/plot/Figure";
import { Segments } from "../parts/Segments";
import { view } from "../state/link";
import { setting } from "../state/settings";
import type { MarketOverview } from "../wasm/lsek";
import type { Calendar } from "./calendar";
import { Unfinished, useTableExport } from "./controls";
import { type Tool, timelineGestures } from "./gestures";
import type { Filling } from "./hooks";
import { edgeCurve, info, log } from "./state";

const toolsFor = (step: string) =>
  [
    ["day", capitalised(step), `Drag to choose the ${step}`],
    ["brush", "Brush", `Drag to choose the ${step}s of the kernel PCA`],
    ["pan", "Pan", "Drag to slide the timeline; Shift does so with any tool"],
  ] as const;
const SCALES = [
  ["linear", "Linear"],
  ["log", "Log", "Logarithmic entropy and edge axes; zeros lie on the floor"],
] as const;

/** Links that open Explore: with all the edges as one network, or with a graph for each step. */
function ExploreLinks({ step }: { step: string | undefined }): JSX.Element {
  const explore = (snapshots: string): void => {
    if (snapshots !== setting("snapshots").text.peek()) changeReading({ snapshots });
    view.value = "explore";
  };
  return (
    <span class="explore-links">
      <button class="link" onClick={() => explore("auto")}>
        Flatten into one network
      </button>
      {step && (
        <button class="link" onClick={() => explore(step)}>
          Explore the snapshots as a set
        </button>
      )}
    </span>
  );
}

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
        {...explained("Edge count", "A chart of how many pairs of nodes are linked at each time")}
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
      <Segments
        label="What dragging does"
        value={tool}
        options={toolsFor(info.value.step)}
        onChange={setTool}
      />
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
            // A brush over everything would only hide the regimes.
            brush: String(calendar.brush) === String([0, calendar.last]) ? undefined : calendar.brush,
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
      <p class="caption">
        {value?.caption} {info.value.source === "edges" && <ExploreLinks step={value?.step} />}
      </p>
      <Notes notes={value?.notes} />
      {value && !done && !failure && <Unfinished />}
    </Pane>
  );
}
