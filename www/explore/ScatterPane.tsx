import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { graphs } from "../data/current";
import type { Copy } from "../edit/useCopy";
import type { Answered } from "../engine/useAnswer";
import { Icon } from "../parts/Icon";
import { Notes } from "../parts/Notes";
import { Pane } from "../parts/Pane";
import { Picker } from "../parts/Picker";
import { Segments } from "../parts/Segments";
import { isLassoing, switchLasso } from "../selection/lasso";
import { reveal } from "../selection/reveal";
import { camera, colour, members, onlySelected, plane, select, tab } from "../selection/state";
import { embedded } from "../state/page";
import { type FigureData, type Overview, withTrail } from "../wasm/lsek";
import { askWhy } from "../why/subject";
import { clearFilter, isFiltered } from "./browse/state";
import { chosenColour, colourOptions } from "./colouring";
import { firstTopic } from "./Drawer";
import { MapFigure, type MapLinks } from "./MapFigure";
import { beside, besideCamera, method } from "./state";

const PLANE_OPTIONS = [
  ["3d", "3-D", "All three axes; drag to turn"],
  ["12", "1·2", "Flat: PC1 across, PC2 up"],
  ["13", "1·3", "Flat: PC1 across, PC3 up"],
  ["23", "2·3", "Flat: PC2 across, PC3 up"],
] as const;

const OF_THE_AXES =
  "Kernel PCA finds the three directions, PC1 to PC3, in which the graphs differ most. Each percentage is that direction's share of all the differences.";
const OF_A_COPY =
  "The diamond is your graph, placed on the set's own axes, which stay as they are. The dashes trace its edits.";

function useTrailed(figure: FigureData | undefined, copy: Copy | undefined): FigureData | undefined {
  const [trail, row] = [copy?.trail, copy?.prediction.value?.row];
  const words = row ? `predicted ${row.predicted?.className ?? row.decision}` : "your graph";
  return useMemo(() => (figure && trail ? withTrail(figure, trail, words) : figure), [figure, trail, words]);
}

function flatten(onto: typeof plane.value): void {
  batch(() => {
    plane.value = onto;
    for (const one of [camera, besideCamera]) one.value &&= { ...one.value, zoom: 1, x: 0, y: 0 };
  });
}

function listSelected(): void {
  batch(() => {
    onlySelected.value = true;
    tab.value = "graphs";
  });
  reveal("graphs", '[type="search"]');
}

/** Why some markers are faded, and what can be done with the rest. */
function Selection({ count }: { count: number | undefined }): JSX.Element {
  const isSelection = members.value.length > 0;
  const clear = (): void =>
    batch(() => {
      select([]);
      clearFilter();
    });
  const words = isFiltered.value ? `${isSelection ? "selected " : ""}pass the filter` : "selected";
  return (
    <>
      <span role="status">
        {count !== undefined ? `${count.toLocaleString("en")} ${words}` : isLassoing.value && "Draw a loop."}
      </span>
      {count !== undefined && !embedded.value && (
        <button class="link" onClick={listSelected}>
          List
        </button>
      )}
      {!embedded.value && (
        <button
          class="link"
          aria-label={isSelection ? "Why this group?" : "Why this picture?"}
          title="What sets a group, a class or an axis apart"
          onClick={() => askWhy(firstTopic())}
        >
          Why?
        </button>
      )}
      {count !== undefined && (
        <button class="link" aria-label="Clear the selection" onClick={clear}>
          Clear
        </button>
      )}
    </>
  );
}

interface ScatterPaneProps extends MapLinks {
  overview: Answered<Overview>;
  copy: Copy | undefined;
}

export function ScatterPane({ overview, copy, ...links }: ScatterPaneProps): JSX.Element {
  const data = graphs.value;
  const [explains, setExplains] = useState(false);
  const figure = useTrailed(overview.value?.figure, copy);
  const tools = (
    <>
      <Picker
        label="Colour by"
        value={chosenColour(data)}
        options={colourOptions(data)}
        onChange={(by) => (colour.value = by)}
      />
      <Segments label="Axes" value={plane.value} options={PLANE_OPTIONS} onChange={flatten} />
    </>
  );
  return (
    <Pane id="kpca" main title="Map" tools={tools} stale={overview.stale}>
      <div class="map">
        <MapFigure figure={figure} title="Kernel PCA" camera={camera} {...links} />
        <div class="map-foot">
          <button
            title="Draw a loop round some markers. Shift and a click adds or removes one"
            aria-label="Select with a lasso"
            aria-pressed={isLassoing.value}
            onClick={switchLasso}
          >
            <Icon name="lasso" />
            Select
          </button>
          <Selection count={links.standingOut?.length} />
          <button class="link" aria-expanded={explains} onClick={() => setExplains(!explains)}>
            How to read it
          </button>
        </div>
      </div>
      <p class="caption" hidden={!explains}>
        {beside.value && `This is the map of ${method.value.title}. `}
        {OF_THE_AXES}{" "}
        {copy ? `${OF_A_COPY} ${copy.prediction.value?.training ?? ""}` : overview.value?.caption}
      </p>
      <Notes notes={overview.value?.notes} />
    </Pane>
  );
}
