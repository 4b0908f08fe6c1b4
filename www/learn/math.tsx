// Formulas as MathML, written as tokens between spaces: m`S ( n ) = ${power(m`e`, m`β`)}`.
import type { ComponentChild, JSX } from "preact";

function token(text: string): JSX.Element {
  if (/^\d/.test(text)) return <mn>{text}</mn>;
  if (/^\p{L}$/u.test(text)) return <mi class="variable">{text}</mi>;
  if (/^\p{L}+$/u.test(text)) return <mi class="word">{text}</mi>;
  return <mo>{text}</mo>;
}

export function m(texts: TemplateStringsArray, ...parts: ComponentChild[]): JSX.Element {
  const filled = (part: ComponentChild): ComponentChild =>
    typeof part === "string" ? <mn>{part}</mn> : part;
  return <mrow>{texts.map((text, index) => [text.match(/\S+/g)?.map(token), filled(parts[index])])}</mrow>;
}

export const power = (base: JSX.Element, exponent: JSX.Element): JSX.Element => (
  <msup>{[base, exponent]}</msup>
);
export const over = (above: JSX.Element, below: JSX.Element): JSX.Element => <mfrac>{[above, below]}</mfrac>;
export const under = (base: JSX.Element, below: JSX.Element): JSX.Element => <munder>{[base, below]}</munder>;

/** A formula in running text. */
export const inline: typeof m = (...tokens) => <math>{m(...tokens)}</math>;

/** Formulas on a line of their own, which wraps between them. */
export function Display({ of }: { of: JSX.Element[] }): JSX.Element {
  return (
    <div class="formulas">
      {of.map((formula) => (
        <math>{formula}</math>
      ))}
    </div>
  );
}
