import type { JSX } from "preact";
import type { Formula } from "../wasm/lsek";

/** S(n), with a cell's numbers filled in. */
export function WorkedFormula({ formula: { n, d, l, a, entropy } }: { formula: Formula }): JSX.Element {
  const count = <mark>{n}</mark>;
  return (
    <div class="worked">
      <i>S</i>
      <span>
        = <i>n</i> (<i title="the shape's edges">d</i> <i>a</i> − <i title="the shape's nodes">l</i> ln{" "}
        <i>l</i> − ln <i>n</i>)
        <small>
          <i>d</i> edges, <i>l</i> nodes
        </small>
      </span>
      <span />
      {n === "0" ? (
        <span>
          = <b>0</b>, since <i>n</i> = {count}
        </span>
      ) : (
        <span>
          = {count} ({d} × {a} − {l} ln {l} − ln {count}){" "}
          <span class="result">
            = <b>{entropy}</b>
          </span>
        </span>
      )}
    </div>
  );
}
