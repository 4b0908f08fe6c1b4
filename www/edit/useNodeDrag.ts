import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { cameraGestures } from "../parts/plot/camera";
import type { Gestures } from "../parts/plot/gestures";
import { graphCamera } from "../selection/state";
import type { EditorView, View } from "../wasm/lsek";
import { act } from "./state";

/** A drag that starts on a node moves that node. Any other slides the drawing. */
export function useNodeDrag(edited: EditorView | undefined): {
  gestures: Gestures;
  dragged: View["dragged"];
} {
  const [dragged, setDragged] = useState<View["dragged"]>();
  /** What the present drag began on. */
  const grip = useRef<{ node: number | undefined }>(undefined);
  // A dropped node stays under the pointer until the drawing that has it there arrives.
  useLayoutEffect(() => setDragged(undefined), [edited]);

  const sliding = cameraGestures(graphCamera, "slide");
  const drag: Gestures["drag"] = (now, surface) => {
    grip.current ??= {
      node: surface.plot.pick(...now.start)?.items.find((item) => item < (edited?.nodeCount ?? 0)),
    };
    const node = now.shifted ? undefined : grip.current.node;
    if (now.done) grip.current = undefined;
    setDragged(node === undefined ? undefined : [node, now.to]);
    if (node === undefined) sliding.drag?.(now, surface);
    else if (now.done) act({ edit: surface.plot.moveEdit(node, ...now.to), from: undefined });
  };
  return { gestures: { ...sliding, drag }, dragged };
}
