import type { JSX } from "preact";
import type { Opened } from "../../engine/client";
import { useAnswer } from "../../engine/useAnswer";
import { Figure } from "../../parts/plot/Figure";
import { methodCard } from "../../state/settings";
import { type FigureSpec, MoleculeStepper } from "../parts";
import { AT_DEFAULTS, molecules, useSample } from "../samples";
import { scaledFirst, scaledSecond } from "../state";

const METHODS = ["labels", "lsek", "lsek-context", "lsek-multiscale"];
const SIDES = [
  { name: "left molecule", title: "Left molecule", number: scaledFirst },
  { name: "right molecule", title: "Right molecule", number: scaledSecond },
];

function Similarity({ data, method }: { data: Opened | undefined; method: string }): JSX.Element {
  const { value } = useAnswer(data, "similarity", [scaledFirst.value, scaledSecond.value], {
    changes: { method },
  });
  return (
    <tr>
      <th scope="row">{methodCard(method).title}</th>
      <td>{value}</td>
    </tr>
  );
}

function Live(): JSX.Element {
  const data = useSample(molecules);
  const pair = useAnswer(data, "workedPair", [scaledFirst.value, scaledSecond.value], AT_DEFAULTS).value;
  return (
    <>
      <div class="two-graphs">
        {SIDES.map(({ name, title, number }, side) => (
          <div>
            <MoleculeStepper name={name} number={number} />
            <Figure figure={pair?.members[side]?.figure} title={title} />
          </div>
        ))}
      </div>
      <table class="numbers">
        <caption>Their similarity, where 1 means the same</caption>
        <tbody>
          {METHODS.map((method) => (
            <Similarity data={data} method={method} />
          ))}
        </tbody>
      </table>
    </>
  );
}

export const scalesFigure: FigureSpec = {
  id: "scales",
  title: "Two molecules that the paper's kernel takes for one",
  caption:
    "Graphs 1 and 44 have the same atoms, linked in the same way, and differ only in their kinds of bond. A dashed line marks an aromatic bond.",
  Live,
};
