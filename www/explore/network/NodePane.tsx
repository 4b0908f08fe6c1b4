// Finds a node of a network by its name, and shows it among its neighbours.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { graphs } from "../../data/current";
import { ask } from "../../engine/client";
import { useAnswer } from "../../engine/useAnswer";
import { IconButton } from "../../parts/Icon";
import { Pane } from "../../parts/Pane";
import { cameraGestures } from "../../parts/plot/camera";
import { Figure } from "../../parts/plot/Figure";
import { chooseNode, node } from "../../selection/state";
import { report } from "../../state/messages";
import type { Camera, Neighbourhood, NodeMatches } from "../../wasm/lsek";
import "./network.css";

function Around({ neighbourhood }: { neighbourhood: Neighbourhood }): JSX.Element {
  const { figure, nodes, caption } = neighbourhood;
  const camera = useSignal<Camera>();
  return (
    <>
      <Figure
        figure={figure}
        title="Neighbourhood"
        view={{ camera: camera.value }}
        gestures={cameraGestures(camera, "slide")}
        onPick={(pick) => pick && chooseNode(nodes[pick.items[0] ?? 0])}
      />
      <p class="hint" aria-live="polite">
        {caption} {nodes.length > 1 && "Click one to go there."}
      </p>
    </>
  );
}

function summaryOf({ total, listed }: NodeMatches, text: string): string {
  if (total === 0) return "No node has such a name.";
  if (text === "") return "The best linked nodes:";
  const found = `${total.toLocaleString("en")} found`;
  return total > listed.length ? `${found}; these are the first ${listed.length}:` : `${found}:`;
}

export function NodePane(): JSX.Element {
  const data = graphs.value;
  const [text, setText] = useState("");
  const field = useRef<HTMLInputElement>(null);
  const chosen = useAnswer(data, "showNode", node.value ? [node.value - 1] : undefined, { changes: {} });
  const neighbourhood = chosen.value?.neighbourhood;
  const matches = useAnswer(data, "findNodes", [text], { changes: {} }).value;
  const choose = (index: number | undefined): void => {
    if (index === undefined) return;
    chooseNode(index);
    setText("");
  };
  // The list may still be that of an earlier text, so Enter asks anew.
  const chooseFirst = (): void => {
    if (data && text !== "")
      ask(data, "findNodes", [text]).then(({ listed }) => choose(listed[0]?.node), report);
  };
  return (
    <Pane
      id="node"
      title={neighbourhood ? `Node ${neighbourhood.name}` : "Nodes"}
      tools={
        neighbourhood && (
          <IconButton icon="close" label="Choose no node" onClick={() => chooseNode(undefined)} />
        )
      }
    >
      <input
        ref={field}
        type="search"
        aria-label="Find a node by name"
        placeholder="Find a node by name"
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
        onKeyDown={({ key }) => key === "Enter" && chooseFirst()}
      />
      {neighbourhood && text === "" ? (
        <Around key={neighbourhood.nodes[0]} neighbourhood={neighbourhood} />
      ) : (
        <>
          <p class="hint" aria-live="polite">
            {matches && summaryOf(matches, text)}
          </p>
          <div class="node-list">
            {matches?.listed.map((match) => (
              <button
                key={match.node}
                onClick={({ detail }) => {
                  choose(match.node);
                  // The list goes away, and a keyboard would lose its place.
                  if (detail === 0) field.current?.focus();
                }}
              >
                <b>{match.name}</b>{" "}
                <span>
                  {match.degree.toLocaleString("en")} {match.degree === 1 ? "neighbour" : "neighbours"}
                </span>
              </button>
            ))}
          </div>
        </>
      )}
    </Pane>
  );
}
