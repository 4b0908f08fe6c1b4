// Gestures that move a camera.
import type { Signal } from "@preact/signals";
import { ZOOMS } from "../../state/codecs";
import type { Camera } from "../../wasm/lsek";
import { clamp } from "../clamp";
import { ARROWS, type Gestures, type Surface, type Xy } from "./gestures";

const DEGREES_PER_PIXEL = 0.45;
const KEY_PIXELS = 16;

/** Dragging turns a 3-D figure, or slides a flat one. An undefined `camera` means the default view. */
export function cameraGestures(
  camera: Pick<Signal<Camera | undefined>, "value" | "peek">,
  mode: "turn" | "slide",
): Gestures {
  const move = ([right, down]: Xy, turns: boolean, { plot, width, height }: Surface): void => {
    const now = camera.peek() ?? plot.home();
    const side = Math.min(width, height);
    const reach = now.zoom * 2;
    camera.value = turns
      ? {
          ...now,
          yaw: (now.yaw - right * DEGREES_PER_PIXEL) % 360,
          pitch: clamp(now.pitch + down * DEGREES_PER_PIXEL, -89, 89),
        }
      : {
          ...now,
          x: clamp(now.x + right / side, -reach, reach),
          y: clamp(now.y + down / side, -reach, reach),
        };
  };
  return {
    drag: ({ from, to, shifted }, surface) =>
      move([to[0] - from[0], to[1] - from[1]], mode === "turn" && !shifted, surface),
    zoom(factor, at, { plot, width, height }) {
      const now = camera.peek() ?? plot.home();
      const zoom = clamp(now.zoom * factor, ZOOMS.least, ZOOMS.most);
      // The point under the pointer stays where it is.
      const kept = (shift: number, offset: number): number => {
        const anchor = offset / Math.min(width, height);
        return anchor + ((shift - anchor) * zoom) / now.zoom;
      };
      camera.value = { ...now, zoom, x: kept(now.x, at[0] - width / 2), y: kept(now.y, at[1] - height / 2) };
    },
    key({ key, shiftKey }, surface) {
      const arrow = ARROWS[key];
      if (!arrow || shiftKey === (mode === "turn")) return false;
      move([arrow[0] * KEY_PIXELS, arrow[1] * KEY_PIXELS], mode === "turn", surface);
      return true;
    },
    reset: () => (camera.value = undefined),
    hint:
      mode === "turn"
        ? "Arrows turn. Shift and arrows point, Enter chooses, + and − zoom."
        : "Arrows point, Enter chooses. Shift and arrows slide, + and − zoom.",
  };
}
