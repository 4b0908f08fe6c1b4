import type { JSX } from "preact";
import { useAnswer } from "../../engine/useAnswer";
import { Figure } from "../../parts/plot/Figure";
import { Slider } from "../../parts/Slider";
import type { FigureSpec } from "../parts";
import { AT_DEFAULTS, molecules, useSample } from "../samples";
import { COSTS, cost } from "../state";

function Live(): JSX.Element {
  const margin = useAnswer(useSample(molecules), "svmMargin", [Number(cost.value)], AT_DEFAULTS).value;
  const scores = { "This plane": margin?.flat, "Whole kernel": margin?.full };
  return (
    <>
      <Figure figure={margin?.figure} title="An SVM in a plane" />
      <div class="beside">
        <Slider
          label="Penalty C"
          words={cost.value}
          range={[0, COSTS.length - 1]}
          value={COSTS.indexOf(cost.value)}
          onChange={(step) => (cost.value = COSTS[step] ?? cost.value)}
        />
        <p class="result">
          <b>{margin?.support}</b> support vectors, ringed
        </p>
        <table class="numbers">
          <caption>Molecules given their own class</caption>
          <thead>
            <tr>
              <td />
              <th scope="col">seen</th>
              <th scope="col">unseen</th>
            </tr>
          </thead>
          <tbody>
            {Object.entries(scores).map(([name, score]) => (
              <tr>
                <th scope="row">{name}</th>
                <td>{score?.seen}</td>
                <td>{score?.unseen}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}

export const marginFigure: FigureSpec = {
  id: "margin",
  title: "The widest margin",
  caption:
    "The solid line is the border, and the margin lies between the dashed ones. So that it can be drawn, this machine sees only two axes of the map. The table sets it beside one that sees the whole kernel, on molecules it was trained on and on molecules held out.",
  Live,
};
