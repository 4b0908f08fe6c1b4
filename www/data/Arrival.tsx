// A line under the bar that says what the user's files were taken for, without hiding the picture.
import type { JSX } from "preact";
import type { Opened } from "../engine/client";
import { IconButton } from "../parts/Icon";
import { kindOfView, view } from "../state/page";
import { cutNeighbourhoods, isOneNetwork } from "./neighbourhoods";
import { arrival, openAlone } from "./opening";
import { held } from "./sources";
import { showsSummary } from "./Summary";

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
const CHOICES = ["labels from", "classes from", "price column", "rows are"];

function gist({ summary }: Opened): string {
  const value = (wanted: string): string | undefined => summary.find(({ item }) => item === wanted)?.value;
  const counts = Object.entries(COUNTS).flatMap(([many, one]) => {
    const count = Number(value(many) ?? 0);
    return count > 0 ? [`${count.toLocaleString("en")} ${count === 1 ? one : many}`] : [];
  });
  const choices = CHOICES.filter((item) => (value(item) ?? "none") !== "none");
  return [...counts, ...choices.map((item) => `${item} ${value(item)}`)].join(" · ");
}

export function Arrival(): JSX.Element | null {
  const now = held[kindOfView(view.value)].value;
  if (!now || now.source !== arrival.value?.source || view.value === "learn") return null;
  const { added } = arrival.value;
  return (
    <aside class="read-banner" aria-label="What was read">
      <p>
        <b>{now.opened.name}</b> {gist(now.opened)}
      </p>
      <div>
        <button class="link" onClick={() => (showsSummary.value = true)}>
          Review and change
        </button>
        {isOneNetwork(now.opened) && (
          <button class="link" onClick={() => cutNeighbourhoods("1")}>
            Compare its nodes’ neighbourhoods
          </button>
        )}
        {added && now.opened.kind === "prices" && (
          <button class="link" onClick={() => void openAlone(added)}>
            Open the added files alone
          </button>
        )}
      </div>
      <IconButton icon="close" label="Hide this line" onClick={() => (arrival.value = undefined)} />
    </aside>
  );
}
