import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Opened } from "../../engine/client";
import { useAnswer } from "../../engine/useAnswer";
import { Swatch } from "../../parts/marks";
import { useRowWindow } from "../../parts/useRowWindow";
import { hover, hovered, memberSet, showGraph, toggle } from "../../selection/state";
import type { FieldInfo, GraphRow } from "../../wasm/lsek";
import { isDescending, sortBy, sortKey } from "./state";
import { useListScroll } from "./useListScroll";

/** Rows are fetched in blocks, with one to spare on each side, so that scrolling seldom waits for them. */
const BLOCK = 40;

function useRows(data: Opened, listed: number[], positions: number[], keys: string[]): Map<number, GraphRow> {
  const from = Math.max(0, Math.floor((positions[0] ?? 0) / BLOCK) - 1) * BLOCK;
  const to = (Math.ceil((positions.at(-1) ?? 0) / BLOCK) + 1) * BLOCK;
  const { value } = useAnswer(data, "graphRows", [{ indices: listed.slice(from, to), keys }], {
    changes: {},
  });
  return useMemo(() => new Map(value?.map((row) => [row.about.index, row])), [value]);
}

function Heading({ field: { key, title, isNumeric } }: { field: FieldInfo }): JSX.Element {
  const order = isDescending.value ? "descending" : "ascending";
  return (
    <th
      scope="col"
      data-numeric={isNumeric || undefined}
      aria-sort={key === sortKey.value ? order : undefined}
    >
      <button title={`Sort by ${title}`} onClick={() => sortBy(key)}>
        {title}
      </button>
    </th>
  );
}

export interface ListProps {
  data: Opened;
  listed: number[];
  /** The index of the graph on show. */
  chosen: number | undefined;
}

export function GraphTable({
  data,
  listed,
  chosen,
  fields,
}: ListProps & { fields: FieldInfo[] }): JSX.Element {
  const window = useRowWindow(listed.length, 1.75);
  const rows = useRows(
    data,
    listed,
    window.positions,
    fields.map(({ key }) => key),
  );
  useListScroll(window, listed, chosen);

  const row = (position: number): JSX.Element => {
    const index = listed[position] ?? 0;
    const number = data.numbers[index] ?? 1;
    const { about, cells } = rows.get(index) ?? {};
    const texts = new Map(cells);
    const control = { "data-position": position, tabIndex: position === window.tabStop ? 0 : -1 };
    return (
      <tr
        key={index}
        aria-rowindex={position + 2}
        aria-current={index === chosen || undefined}
        data-hovered={hovered.value.includes(index) || undefined}
        onClick={({ target }) => target instanceof HTMLInputElement || showGraph(number)}
        onPointerMove={() => hover(index)}
      >
        <td>
          <input
            {...control}
            type="checkbox"
            aria-label={`Select graph ${number}`}
            checked={memberSet.value.has(index)}
            onChange={() => toggle([index])}
          />
        </td>
        <th scope="row" data-numeric>
          <button {...control} aria-label={`Show graph ${number}`}>
            {number}
          </button>
        </th>
        {fields.slice(1).map(({ key, isNumeric }) => (
          <td data-numeric={isNumeric || undefined} title={texts.get(key)}>
            {key === "class" && about?.class !== undefined && <Swatch group={about.class} />}
            {texts.get(key)}
          </td>
        ))}
      </tr>
    );
  };
  const spacer = (height: number): JSX.Element => (
    <tbody aria-hidden="true" style={{ height: `${height}px` }} />
  );
  return (
    <div
      ref={window.ref}
      class="graph-table"
      onKeyDown={window.onKeyDown}
      onPointerLeave={() => (hovered.value = [])}
    >
      <table
        aria-label="All graphs"
        aria-rowcount={listed.length + 1}
        style={{ "--row": `${window.rowHeight}px` }}
      >
        <thead>
          <tr>
            <td />
            {fields.map((field) => (
              <Heading key={field.key} field={field} />
            ))}
          </tr>
        </thead>
        {spacer(window.before)}
        <tbody>{window.positions.map(row)}</tbody>
        {spacer(window.after)}
      </table>
    </div>
  );
}
