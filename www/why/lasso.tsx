// Choosing a group of graphs in the kernel PCA.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { graphs } from "../data/current";
import type { Gestures, Xy } from "../parts/plot/gestures";
import { group } from "../selection/state";
import { magnification } from "../state/page";

const corners = signal<Xy[]>([]);

const numbersAt = (indices: Iterable<number>): number[] =>
  [...indices].flatMap((index) => graphs.peek()?.numbers[index] ?? []);

function choose(numbers: number[]): void {
  group.value = numbers.length > 0 ? numbers.toSorted((a, b) => a - b) : undefined;
}

/** Adds the graphs at these indices to the group, or takes them out if they are in it. */
export function toggle(indices: number[]): void {
  const [now, picked] = [new Set(group.peek()), numbersAt(indices)];
  const areIn = picked.every((number) => now.has(number));
  picked.forEach((number) => (areIn ? now.delete(number) : now.add(number)));
  choose([...now]);
}

/** Dragging draws a lasso. With Shift or a second finger it moves the camera as dragging otherwise does. */
export function lassoGestures(base: Gestures): Gestures {
  return {
    ...base,
    drag(drag, surface) {
      const line = drag.shifted ? [] : [...corners.peek(), drag.from, drag.to];
      corners.value = drag.done ? [] : line;
      if (drag.shifted) base.drag?.({ ...drag, shifted: false }, surface);
      else if (drag.done && line.length > 2) choose(numbersAt(surface.plot.within(line)));
    },
  };
}

export function Lasso(): JSX.Element {
  return (
    <svg class="lasso" aria-hidden="true">
      <polygon points={corners.value.join(" ")} transform={`scale(${magnification.value})`} />
    </svg>
  );
}
