import type { JSX } from "preact";
import { shapes } from "../state/settings";
import type { Shape, ShapeCard } from "../wasm/lsek";
import { explained } from "./explained";
import { ShapeIcon } from "./marks";
import { Folded } from "./SettingsPanel";
import { shapesOn, switchShape } from "./shapeSwitches";

/** A switch for each shape, where `defaults` are those that are on by default. */
export function ShapeTiles({ defaults }: { defaults: Shape[] }): JSX.Element {
  const on = shapesOn(defaults);
  const tile = ({ shape, meaning }: ShapeCard): JSX.Element => (
    <button
      {...explained(shape, meaning)}
      aria-pressed={on.includes(shape)}
      onClick={() => switchShape(shape, defaults)}
    >
      <ShapeIcon shape={shape} />
      {shape}
    </button>
  );
  return (
    <>
      <div class="shape-tiles">{shapes.filter((card) => card.isDefault).map(tile)}</div>
      <Folded title="Longer shapes">
        <div class="shape-tiles">{shapes.filter((card) => !card.isDefault).map(tile)}</div>
      </Folded>
    </>
  );
}
