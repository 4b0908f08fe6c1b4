import type { JSX } from "preact";
import { ShapeIcon } from "../parts/marks";
import { Setting } from "../parts/Setting";
import { Folded, SettingsPanel } from "../parts/SettingsPanel";
import { shapesOn, switchShape } from "../parts/shapeSwitches";
import { setting, shapes } from "../state/settings";
import type { Shape, ShapeCard } from "../wasm/lsek";
import { Events } from "./Events";

export const USUAL_SHAPES: Shape[] = ["triangle"];

function ShapeSwitches({ cards }: { cards: ShapeCard[] }): JSX.Element {
  const on = shapesOn(USUAL_SHAPES);
  return (
    <div class="shape-tiles">
      {cards.map(({ shape, meaning }) => (
        <button
          title={meaning}
          aria-pressed={on.includes(shape)}
          onClick={() => switchShape(shape, USUAL_SHAPES)}
        >
          <ShapeIcon shape={shape} />
          {shape}
        </button>
      ))}
    </div>
  );
}

export function MarketSettings({ simulated }: { simulated: boolean }): JSX.Element {
  return (
    <SettingsPanel groups={["Market", "Counting", "Physics"]}>
      <fieldset>
        <legend>Networks</legend>
        <Setting name="window" />
        <Setting name="series" />
        <Setting name="edge-rule" />
        {setting("edge-rule").text.value === "fixed" ? (
          <Setting key="threshold" name="threshold" />
        ) : (
          <Setting key="share" name="share" />
        )}
        <Setting name="stock-label" />
        {simulated && <Setting name="seed" />}
      </fieldset>
      <fieldset>
        <legend>Shapes</legend>
        <ShapeSwitches cards={shapes.filter((card) => card.usual)} />
        <Folded title="Longer shapes">
          <ShapeSwitches cards={shapes.filter((card) => !card.usual)} />
        </Folded>
        <Folded title="Entropy">
          {["depth", "beta", "sigma", "r-min", "r-max", "dr"].map((name) => (
            <Setting name={name} />
          ))}
        </Folded>
      </fieldset>
      <Events />
    </SettingsPanel>
  );
}
