import { batch } from "@preact/signals";
import type { JSX } from "preact";
import type { Answered } from "../engine/useAnswer";
import { ShapeIcon, Swatch } from "../parts/marks";
import { Pane } from "../parts/Pane";
import { Figure } from "../parts/plot/Figure";
import type { Regime, RegimeView } from "../wasm/lsek";
import type { Calendar } from "./calendar";
import { ComputeButton, useTableExport } from "./controls";
import type { Twelve } from "./hooks";
import { brush, info } from "./state";

interface RegimesPaneProps extends Pick<Twelve, "offer"> {
  regimes: Answered<RegimeView>;
  calendar: Calendar;
}

function Shifts({ shifts }: Pick<Regime, "shifts">): JSX.Element {
  return (
    <ul class="shifts">
      {shifts.map(({ shape, title, counts }) => (
        <li>
          <ShapeIcon shape={shape} /> <span title={title}>{title}</span>{" "}
          <small>
            {counts[0]} → {counts[1]}
          </small>
        </li>
      ))}
    </ul>
  );
}

export function RegimesPane({
  regimes: { value, stale, failure },
  offer,
  calendar,
}: RegimesPaneProps): JSX.Element {
  useTableExport("Changes and regimes", { of: "regimes" });
  const choose = ({ span }: Regime): void =>
    batch(() => {
      calendar.showTime(span[0]);
      brush.value = span;
    });
  return (
    <Pane id="regimes" title="Regimes" tools={<ComputeButton offer={offer} />} stale={stale && !!value}>
      {value ? (
        <div class="regimes">
          <div>
            <ol aria-label="Regimes">
              {value.regimes.map((regime, index) => (
                <li>
                  <p>
                    <Swatch group={index} /> {index + 1}.{" "}
                    <button class="link" title="Go to its start, and brush it" onClick={() => choose(regime)}>
                      From {regime.start}
                    </button>{" "}
                    <small>{regime.length}</small>
                  </p>
                  <Shifts shifts={regime.shifts} />
                </li>
              ))}
            </ol>
            <p class="hint">
              {value.regimes.length > 1
                ? `Under each are the graphlets that set it apart from the one before, with their mean count in a ${info.value.step}.`
                : "No lasting change stands out from the noise."}
            </p>
          </div>
          <Figure
            figure={value.figure}
            title="Gram matrix over time"
            onPick={(pick) => pick && calendar.showTime(value.times[pick.items[0] ?? 0] ?? calendar.time)}
          />
        </div>
      ) : (
        <p class="hint">{failure ?? "Regimes are found once all twelve shapes are counted."}</p>
      )}
      <p class="caption">{value?.caption}</p>
    </Pane>
  );
}
