// Says what is lit on a graph, and steps through its occurrences.
import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import type { HighlightSummary } from "../wasm/lsek";
import { IconButton } from "./Icon";
import { ShapeIcon } from "./marks";
import { Segments } from "./Segments";

interface OccurrencesProps {
  highlight: HighlightSummary;
  /** What they are rooted at, such as `C` or `node 4`; or nothing for any node. */
  root: string | undefined;
  /** Which one is shown, from 1; undefined for all at once. */
  occurrence: Pick<Signal<number | undefined>, "value">;
}

export function Occurrences({ highlight, root, occurrence }: OccurrencesProps): JSX.Element {
  const { focus, count, exact, breakdown, remark } = highlight;
  const last = Math.min(count, Number.MAX_SAFE_INTEGER);
  const step = (by: number): void => {
    // The engine wraps a number past the last, as one from another graph may be.
    const next = (occurrence.value === undefined ? 0 : ((occurrence.value - 1) % last) + 1) + by;
    occurrence.value = next < 1 ? last : next > last ? 1 : next;
  };
  const many = count === 1 ? "1 occurrence" : `${exact} occurrences`;
  const words =
    count === 0
      ? "no occurrence"
      : focus.occurrence === undefined
        ? many
        : `occurrence ${focus.occurrence.toLocaleString("en")} of ${exact}`;
  return (
    <div class="occurrences">
      <ShapeIcon shape={focus.shape} />
      <p aria-live="polite">
        <strong>{focus.shape}</strong>
        {root && (
          <>
            {" "}
            rooted at <strong>{root}</strong>
          </>
        )}
        <span>
          {words}
          {breakdown && focus.occurrence === undefined && (
            <>
              : <span class="breakdown">{breakdown}</span>
            </>
          )}
        </span>
      </p>
      <div class="tools">
        <Segments
          label="Occurrences to show"
          value={occurrence.value === undefined ? "all" : "one"}
          options={[
            ["all", "All", "All at once: brighter where more of them pass"],
            ["one", "One", "One at a time, with its root ringed"],
          ]}
          onChange={(mode) => (occurrence.value = mode === "one" ? 1 : undefined)}
        />
        <IconButton icon="left" label="Previous occurrence" disabled={count === 0} onClick={() => step(-1)} />
        <IconButton icon="right" label="Next occurrence" disabled={count === 0} onClick={() => step(1)} />
      </div>
      {remark && <p class="hint">{remark}</p>}
    </div>
  );
}
