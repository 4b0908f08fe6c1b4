import type { JSX } from "preact";
import { shapes } from "../state/settings";
import type { Shape, ShapeCard } from "../wasm/lsek";
import { explained } from "./explained";
import { ShapeIcon } from "./marks";
import { Folded } from "./SettingsPanel";
import { shapesOn, switchShape } from "./shapeSwitches";

/** A switch for each shape, where `usual` are those that are on by default. */
export function ShapeTiles({ usual }: { usual: Shape[] }): JSX.Element {
  const on = shapesOn(usual);
  const tile = ({ shape, meaning }: ShapeCard): JSX.Element => (
    <button
      {...explained(shape, meaning)}
      aria-pressed={on.includes(shape)}
      onClick={() => switchShape(shape, usual)}
    >
      <ShapeIcon shape={shape} />
      {shape}
    </button>
  );
  return (
    <>
      <div class="shape-tiles">{shapes.filter((card) => card.usual).map(tile)}</div>
      <Folded title="Longer shapes">
        <div class="shape-tiles">{shapes.filter((card) => !card.usual).map(tile)}</div>
      </Folded>
    </>
  );
}
