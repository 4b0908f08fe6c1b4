import type { JSX } from "preact";
import { graphs } from "../data/current";
import { useAnswer } from "../engine/useAnswer";
import { Notes } from "../parts/Notes";
import { Pane } from "../parts/Pane";
import { changes, methodCard } from "../state/settings";
import type { ColourBy, Method } from "../wasm/lsek";
import { MapFigure, type MapLinks } from "./MapFigure";
import { MethodMenu } from "./Orientation";
import { beside, besideCamera } from "./state";

interface SecondMapPaneProps extends MapLinks {
  method: Method;
  colourBy: ColourBy | undefined;
}

export function SecondMapPane({ method, colourBy, ...links }: SecondMapPaneProps): JSX.Element {
  const { value, stale } = useAnswer(graphs.value, "secondOverview", colourBy && [colourBy], {
    changes: { ...changes.value, method },
  });
  const tools = (
    <MethodMenu
      label="Second map's method"
      value={method}
      onChange={(to) => (beside.value = methodCard(to).method)}
    />
  );
  return (
    <Pane id="beside" title="Second map" tools={tools} stale={stale}>
      <MapFigure figure={value?.figure} title="Second map" camera={besideCamera} {...links} />
      <p class="map-foot caption" title={value?.caption}>
        Near points share {methodCard(method).shared}.
      </p>
      <Notes notes={value?.notes} />
    </Pane>
  );
}
