import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { graphs } from "../data/current";
import { useAnswer } from "../engine/useAnswer";
import { Dialog } from "../parts/Dialog";
import { IconButton } from "../parts/Icon";
import { ClassChip } from "../parts/marks";
import { showGraph } from "../selection/state";
import type { GraphInfo } from "../wasm/lsek";

const MOST = 100;

function Finder({ onClose }: { onClose: () => void }): JSX.Element {
  const [text, setText] = useState("");
  const field = useRef<HTMLInputElement>(null);
  const found = useAnswer(graphs.value, "findGraphs", [text, MOST]);
  // Enter can come before the answer for the last letter typed.
  const [isEntered, setEntered] = useState(false);
  const open = ({ number }: GraphInfo): void => {
    showGraph(number);
    onClose();
  };
  useLayoutEffect(() => field.current?.focus(), []);
  useLayoutEffect(() => {
    if (!isEntered || found.stale) return;
    setEntered(false);
    if (found.value?.[0]) open(found.value[0]);
  });
  return (
    <Dialog title="Find a graph" onClose={onClose}>
      <input
        ref={field}
        type="search"
        class="finder"
        aria-label="Name"
        placeholder="Part of its name"
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
        onKeyDown={({ key }) => setEntered(key === "Enter")}
      />
      {found.value?.length === 0 && (
        <p class="hint" role="status">
          No graph has that in its name.
        </p>
      )}
      {found.value?.length === MOST && (
        <p class="hint">These are the first {MOST}; type more to narrow them.</p>
      )}
      <ol class="found">
        {found.value?.map((about) => (
          <li>
            <button onClick={() => open(about)}>
              <small>{about.number}</small> <strong>{about.name}</strong> <ClassChip about={about} />
            </button>
          </li>
        ))}
      </ol>
    </Dialog>
  );
}

/** Finds a graph by its name. */
export function Search(): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="search" label="Find a graph by name" onClick={() => setOpen(true)} />
      {isOpen && <Finder onClose={() => setOpen(false)} />}
    </>
  );
}
