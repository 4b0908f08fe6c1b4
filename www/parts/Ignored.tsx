// One line on what the data holds that is not in use, with the button that would use it.
import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { changeReading } from "../data/choices";
import { graphs } from "../data/current";
import { useAnswer } from "../engine/useAnswer";
import { embedded } from "../state/page";
import { setting } from "../state/settings";
import type { Ignored as IgnoredData } from "../wasm/lsek";

function use({ method, attributes }: IgnoredData): void {
  batch(() => {
    if (method) setting("method").text.value = method;
    if (attributes) changeReading({ attributes: "all" });
  });
}

export function Ignored(): JSX.Element | null {
  const ignored = useAnswer(graphs.value, "ignored", [], { quiet: true }).value?.ignored;
  if (!ignored || embedded.value) return null;
  return (
    <p class="hint ignored">
      {ignored.sentence}{" "}
      <button class="link" onClick={() => use(ignored)}>
        {ignored.method ? `Use ${ignored.method}` : "Use them"}
      </button>
    </p>
  );
}

/** The switch between a computed layout and the nodes' own coordinates, where they have any. */
export function PositionSwitch(): JSX.Element | null {
  const positions = graphs.value?.guesses.find((guess) => guess.setting === "positions")?.value;
  if (positions === undefined) return null;
  const other = positions === "layout" ? "coordinates" : "layout";
  return (
    <button class="link" onClick={() => changeReading({ positions: other })}>
      {other === "coordinates" ? "Draw at its coordinates" : "Draw by structure"}
    </button>
  );
}
