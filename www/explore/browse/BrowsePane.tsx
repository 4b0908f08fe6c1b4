// All graphs, as a table or as a gallery of drawings.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { graphs, wanted } from "../../data/current";
import { type Opened, ask } from "../../engine/client";
import { download } from "../../parts/exports";
import { IconButton } from "../../parts/Icon";
import { Pane } from "../../parts/Pane";
import { LONG_LIST, contains } from "../../parts/Picker";
import { Segments } from "../../parts/Segments";
import { useRowWindow } from "../../parts/useRowWindow";
import { memberSet, members, onlySelected, select } from "../../selection/state";
import { Card, Cards } from "../Thumbnail";
import "./browse.css";
import { Filters } from "./Filters";
import { GraphTable, type ListProps } from "./GraphTable";
import { isFiltered, isGallery } from "./state";
import type { Listing } from "./useListing";
import { useListScroll } from "./useListScroll";

/** The most columns shown at once. The column search reaches the rest. */
const MAX_COLUMNS = 40;
const LAYOUTS = [
  ["table", "Table"],
  ["gallery", "Gallery"],
] as const;

export const graphsAsCsv = (data: Opened, indices: number[]): Promise<Uint8Array> =>
  ask(data, "exportGraphs", [Uint32Array.from(indices)]);

function Gallery({ listed, chosen }: ListProps): JSX.Element {
  const window = useRowWindow(listed.length, 7, 8);
  useListScroll(window, listed, chosen);
  return (
    <Cards label="Gallery" window={window}>
      {window.positions.map((position) => {
        const index = listed[position] ?? 0;
        const marks = {
          isChosen: index === chosen,
          isSelected: !onlySelected.value && memberSet.value.has(index),
        };
        return <Card key={index} {...{ index, position }} tabStop={window.tabStop} {...marks} />;
      })}
    </Cards>
  );
}

export function BrowsePane({
  listing,
  chosen,
}: {
  listing: Listing;
  chosen: number | undefined;
}): JSX.Element {
  const [data, { listed, stale }] = [graphs.value, listing];
  const [column, setColumn] = useState("");
  const all = data?.fields ?? [];
  const found = all.filter(({ title }, position) => position === 0 || contains(title, column));
  const tools = data && listed && (
    <>
      <span class="hint" role="status">
        {listed.length < data.numbers.length && `${listed.length.toLocaleString("en")} of `}
        {data.numbers.length.toLocaleString("en")} graphs
      </span>
      {members.value.length > 0 && (
        <label class="hint">
          <input
            type="checkbox"
            checked={onlySelected.value}
            onChange={({ currentTarget }) => (onlySelected.value = currentTarget.checked)}
          />
          Only selected
        </label>
      )}
      {isFiltered.value && (
        <button class="link" onClick={() => select(listed)}>
          Select all listed
        </button>
      )}
      <Segments
        label="Layout"
        value={isGallery.value ? "gallery" : "table"}
        options={LAYOUTS}
        onChange={(layout) => (isGallery.value = layout === "gallery")}
      />
      <IconButton
        icon="download"
        label="Save this list as CSV"
        onClick={() => download(`${wanted.value?.name} graphs`, "csv", () => graphsAsCsv(data, listed))}
      />
    </>
  );
  return (
    <Pane id="graphs" title="All graphs" tools={tools} stale={stale}>
      {data && (
        <div class="browser">
          <div>
            <Filters data={data} />
            {all.length > LONG_LIST && !isGallery.value && (
              <label class="filters hint">
                <input
                  type="search"
                  aria-label="Find a column"
                  placeholder="Find a column"
                  value={column}
                  onInput={({ currentTarget }) => setColumn(currentTarget.value)}
                />
                {Math.min(found.length, MAX_COLUMNS)} of {all.length.toLocaleString("en")} columns
              </label>
            )}
          </div>
          {!listed ? (
            <div />
          ) : listed.length === 0 ? (
            <p class="nothing-listed">No graph meets all of these conditions.</p>
          ) : isGallery.value ? (
            <Gallery {...{ data, listed, chosen }} />
          ) : (
            <GraphTable {...{ data, listed, chosen }} fields={found.slice(0, MAX_COLUMNS)} />
          )}
        </div>
      )}
    </Pane>
  );
}
