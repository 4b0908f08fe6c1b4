import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { useAnswer } from "../../engine/useAnswer";
import { ClassChip } from "../../parts/marks";
import { Figure } from "../../parts/plot/Figure";
import { Display, m } from "../math";
import { type FigureSpec, MoleculeStepper } from "../parts";
import { AT_DEFAULTS, molecules, useSample } from "../samples";
import { first, second } from "../state";

const SIDES = [
  { name: "first molecule", title: "First molecule", number: first },
  { name: "second molecule", title: "Second molecule", number: second },
];

function Live(): JSX.Element {
  const data = useSample(molecules);
  const pair = useAnswer(data, "workedPair", [first.value, second.value], AT_DEFAULTS).value;
  const gram = useAnswer(data, "gramFigure", [], AT_DEFAULTS).value;
  return (
    <>
      <div class="two-graphs">
        {SIDES.map(({ name, title, number }, side) => {
          const member = pair?.members[side];
          return (
            <div>
              <MoleculeStepper name={name} number={number} />
              <p>{member && <ClassChip about={member.about} />}</p>
              <Figure figure={member?.figure} title={title} />
            </div>
          );
        })}
      </div>
      <Display
        of={pair ? [m`K = exp ( ${m`− ${pair.gamma}`} × ${pair.squaredDistance} ) = ${pair.similarity}`] : []}
      />
      <div class="halves">
        <Figure figure={pair?.figure} title="The two vectors" />
        <Figure
          figure={gram?.figure}
          title="Gram matrix"
          view={{ selected: pair?.members.map(({ about }) => about.index) ?? [] }}
          onPick={(pick) =>
            batch(() =>
              pick?.items.forEach((index, side) => ((side === 0 ? first : second).value = index + 1)),
            )
          }
        />
      </div>
    </>
  );
}

export const pairFigure: FigureSpec = {
  id: "pair",
  title: "From two vectors to one number",
  caption:
    "The yellow bars are the gaps between the two vectors, and their squares add up to the squared distance. The Gram matrix holds the result for every pair: choose a cell to see its two molecules.",
  Live,
};
