// A banner under the bar that says what the user's files were taken for, without hiding the picture.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Opened } from "../engine/client";
import { IconButton } from "../parts/Icon";
import { shownKind, view } from "../state/link";
import { arrival } from "./adding";
import { slots, wanted } from "./current";
import { differences } from "./digests";
import { isOwn } from "./library";
import { cutNeighbourhoods, isOneNetwork } from "./neighbourhoods";
import { asSentence, warningsAmong } from "./notes";
import { showsSummary } from "./Summary";

const MAX_WARNINGS = 3;

/** The lines of the summary that count something, with the word for one of it. */
const COUNTS = {
  graphs: "graph",
  classes: "class",
  nodes: "node",
  edges: "edge",
  stocks: "stock",
  dates: "date",
  "unreadable molecules": "unreadable molecule",
};
const CHOICES = [
  "labels from",
  "classes from",
  "target from",
  "density",
  "least weight",
  "price column",
  "rows are",
];

function outline({ summary }: Opened): string {
  const value = (name: string): string | undefined => summary.find(({ item }) => item === name)?.value;
  const counts = Object.entries(COUNTS).flatMap(([many, one]) => {
    const count = Number(value(many) ?? 0);
    return count > 0 ? [`${count.toLocaleString("en")} ${count === 1 ? one : many}`] : [];
  });
  const choices = CHOICES.filter((item) => (value(item) ?? "none") !== "none");
  return [...counts, ...choices.map((item) => `${item} ${value(item)}`)].join(" · ");
}

/** It shows when files have just been opened, and whenever something about them could change the result. */
export function ReadBanner(): JSX.Element | null {
  const [hidden, setHidden] = useState<Opened>();
  const dataset = wanted.value;
  const opened = slots[shownKind.value].shown.value?.opened;
  if (!dataset || !isOwn(dataset) || !opened || opened === hidden || view.value === "learn") return null;
  const arrived = arrival.value?.id === dataset.id ? arrival.value : undefined;
  const warnings = warningsAmong(opened.summary).map(asSentence);
  if (!arrived && warnings.length === 0) return null;
  const unlike = arrived?.expected === undefined ? [] : differences(arrived.expected, dataset.digests);
  const more = warnings.length - MAX_WARNINGS;
  const hide = (): void => {
    setHidden(opened);
    arrival.value = undefined;
  };
  return (
    <aside class="read-banner" aria-label="What was read">
      <p>
        <b>{dataset.name}</b> {outline(opened)}
      </p>
      <div>
        <button class="link" onClick={() => (showsSummary.value = true)}>
          Review and change
        </button>
        {isOneNetwork(opened) && (
          <button class="link" onClick={() => cutNeighbourhoods("1")}>
            Compare its nodes’ neighbourhoods
          </button>
        )}
        {arrived?.offers.map(({ label, run }) => (
          <button class="link" onClick={run}>
            {label}
          </button>
        ))}
      </div>
      <IconButton icon="close" label="Hide this line" onClick={hide} />
      {unlike.length + warnings.length > 0 && (
        <ul>
          {unlike.length > 0 && (
            <li>
              <span role="status">
                These files differ from the link’s, so the numbers may too. {unlike.join(" ")}
              </span>
            </li>
          )}
          {warnings.slice(0, MAX_WARNINGS).map((warning) => (
            <li>{warning}</li>
          ))}
          {more > 0 && <li>And {more} more, under Review and change.</li>}
        </ul>
      )}
    </aside>
  );
}
