// The article's shared components: figures, exercises, links and steppers.
import type { Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { IconButton } from "../parts/Icon";
import { presenting, printing } from "../state/page";
import { MOLECULE_COUNT } from "./state";

export interface FigureSpec {
  /** Names it in a link that embeds it. */
  id: string;
  title: string;
  caption: ComponentChildren;
  Live: () => JSX.Element;
}

/** A numbered figure. It starts to compute when it comes near the screen. */
export function ArticleFigure({ of: { id, title, caption, Live } }: { of: FigureSpec }): JSX.Element {
  const figure = useRef<HTMLElement>(null);
  const [isNear, setNear] = useState(false);
  useLayoutEffect(() => {
    const watcher = new IntersectionObserver(
      (seen) => seen.some((it) => it.isIntersecting) && setNear(true),
      {
        rootMargin: "100% 0px",
      },
    );
    if (figure.current) watcher.observe(figure.current);
    return () => watcher.disconnect();
  }, []);
  useLayoutEffect(() => void (printing.value && setNear(true)), [printing.value]);
  return (
    <figure ref={figure} class={`article-figure article-figure-${id}`} data-pane={id}>
      <div class="live">{isNear && <Live />}</div>
      <figcaption>
        <h3>{title}</h3> {caption}
      </figcaption>
    </figure>
  );
}

/** A question, with its answer collapsed. */
export function Exercise({
  answer,
  children,
}: {
  answer: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="exercise">
      <p>
        <strong>Exercise.</strong> {children}
      </p>
      <details open={printing.value}>
        <summary>Answer</summary>
        <p>{answer}</p>
      </details>
    </div>
  );
}

/** Ends a section with a link that opens another view in some state. */
export function Try(props: { link: string; action: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="try">
      <p>
        <strong>Try it.</strong> {props.children}
      </p>
      <a href={`#${props.link}${presenting.value ? "&presenter=1" : ""}`}>{props.action}</a>
    </div>
  );
}

export function MoleculeStepper({ name, number }: { name: string; number: Signal<number> }): JSX.Element {
  const step = (by: number): void =>
    void (number.value = ((number.value + by + MOLECULE_COUNT - 1) % MOLECULE_COUNT) + 1);
  return (
    <div class="stepper">
      <IconButton icon="left" label={`Previous ${name}`} onClick={() => step(-1)} />
      <b aria-live="polite">Graph {number.value}</b>
      <IconButton icon="right" label={`Next ${name}`} onClick={() => step(1)} />
    </div>
  );
}
