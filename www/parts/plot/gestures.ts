// Turns mouse, touch and wheel events on a canvas into hovers, taps, drags and zooms.
import type { CanvasFigure } from "../../wasm/lsek";
import { clamp } from "../clamp";

export type Xy = [number, number];

/** A figure on the page, with its size in its own pixels. */
export interface Surface {
  plot: CanvasFigure;
  width: number;
  height: number;
}

export interface Drag {
  /** Where it began, where it was at the last call, and where it is. */
  start: Xy;
  from: Xy;
  to: Xy;
  /** Whether Shift or a second finger is down. */
  shifted: boolean;
  done: boolean;
}

/** What a figure does besides being picked from. */
export interface Gestures {
  drag?(drag: Drag, surface: Surface): void;
  zoom?(factor: number, at: Xy, surface: Surface): void;
  /** Says whether it used the key. An arrow that it leaves moves the pick. */
  key?(event: KeyboardEvent, surface: Surface): boolean;
  /** Returns to the first view. */
  reset?(): void;
  /** Its keys, in words. */
  hint?: string;
}

/** A click, a tap or Enter. */
export interface Tap {
  at: Xy;
  shifted: boolean;
  /** Whether it is the second click of a double click. */
  isRepeat: boolean;
}

export interface Listeners {
  hover(at: Xy | undefined): void;
  tap(tap: Tap, byFinger: boolean): void;
  drag(drag: Drag): void;
  /** Says whether the figure zooms, so that the page must not scroll. */
  zoom(factor: number, at: Xy): boolean;
  /** The CSS pixels to one of the figure's. */
  scale(): number;
}

/** A press that moves less than this is a tap. */
const TAP_PIXELS = 5;

export const ARROWS: Record<string, Xy> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const apart = (a: Xy, b: Xy): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

export function listen(canvas: HTMLElement, to: Listeners, signal: AbortSignal): void {
  const fingers = new Map<number, Xy>();
  let start: Xy = [0, 0];
  let moved = false;
  let byFinger = false;

  const position = ({ clientX, clientY }: MouseEvent): Xy => {
    const { left, top } = canvas.getBoundingClientRect();
    return [(clientX - left) / to.scale(), (clientY - top) / to.scale()];
  };
  const grip = (): { middle: Xy; width: number } => {
    const [a = start, b = a] = fingers.values();
    return { middle: [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2], width: apart(a, b) };
  };
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => void,
  ): void => canvas.addEventListener(name, listener, { signal, passive: false });

  on("pointerdown", (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, position(event));
    start = grip().middle;
    moved = fingers.size > 1;
    byFinger = event.pointerType !== "mouse";
  });
  on("pointermove", (event) => {
    if (!fingers.has(event.pointerId)) return to.hover(position(event));
    moved ||= apart(start, position(event)) > TAP_PIXELS;
    if (!moved) return;
    const before = grip();
    fingers.set(event.pointerId, position(event));
    const { middle, width } = grip();
    to.drag({
      start,
      from: before.middle,
      to: middle,
      shifted: event.shiftKey || fingers.size > 1,
      done: false,
    });
    if (before.width > 0) to.zoom(width / before.width, middle);
  });
  const lift = (event: PointerEvent): void => {
    const { middle } = grip();
    if (!fingers.delete(event.pointerId) || fingers.size > 0) return;
    if (moved) to.drag({ start, from: middle, to: middle, shifted: event.shiftKey, done: true });
  };
  on("pointerup", lift);
  on("pointercancel", lift);
  // Only a click knows whether it is part of a double click.
  on("click", (event) => {
    if (!moved) to.tap({ at: start, shifted: event.shiftKey, isRepeat: event.detail > 1 }, byFinger);
  });
  on("pointerleave", () => to.hover(undefined));
  on("wheel", (event) => {
    // A pinch on a trackpad comes as small steps with Ctrl held.
    const pixels =
      event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30) * (event.ctrlKey ? 5 : 1);
    if (to.zoom(Math.exp(-clamp(pixels, -200, 200) / 500), position(event))) event.preventDefault();
  });
}
