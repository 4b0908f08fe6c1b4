// Any figure from Rust, on a canvas: with picking, gestures, keys, its numbers and its exports.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { dark, magnification } from "../../state/page";
import { type FigureData, type Pick, type View, figureCsv } from "../../wasm/lsek";
import { type Exportable, type Provenance, useExport } from "../exports";
import { IconButton } from "../Icon";
import { ARROWS, type Gestures, type Surface, type Tap, type Xy, listen } from "./gestures";
import { Numbers } from "./Numbers";
import { Painter } from "./painter";

export interface FigureProps extends Provenance {
  figure: FigureData | undefined;
  /** Names it for screen readers, in the Export menu and in its files. */
  title: string;
  view?: View;
  gestures?: Gestures;
  /** Called with what is pointed at, by pointer or by keys. */
  onHover?: (items: number[]) => void;
  /** Called on a click, a tap or Enter, on something or on nothing. */
  onPick?: (pick: Pick | undefined, tap: Tap, surface: Surface) => void;
  /** Shown in the tooltip, under its words. */
  preview?: (pick: Pick) => ComponentChildren;
  /** Whether it is only a picture, as a thumbnail is. */
  still?: boolean;
  /** Shown over it. */
  children?: ComponentChildren;
}

const ZOOM_STEP = 1.35;
const ZOOM_KEYS: Record<string, number> = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP };

export function Figure(props: FigureProps): JSX.Element {
  // The canvas unmounts while there is no figure, so that new data never animates from the old.
  return (
    <div class="figure" data-still={props.still || undefined}>
      {props.figure && <Canvas {...props} figure={props.figure} />}
      {props.children}
    </div>
  );
}

function Canvas(props: FigureProps & { figure: FigureData }): JSX.Element {
  const { figure, title, view, gestures, still, madeWith, unfinished } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const painter = useRef<Painter>(undefined);
  const latest = useRef(props);
  latest.current = props;
  const [pointed, setPointed] = useState<Pick>();
  const [showsNumbers, setShowsNumbers] = useState(false);

  const withSurface = <T,>(use: (surface: Surface) => T): T | undefined => {
    const surface = painter.current?.current();
    return surface && use(surface);
  };
  const hovered = useRef("");
  const point = (pick: Pick | undefined): void => {
    setPointed(pick);
    if (hovered.current !== String(pick?.items ?? "")) latest.current.onHover?.(pick?.items ?? []);
    hovered.current = String(pick?.items ?? "");
  };
  const choose = (tap: Tap, byFinger = false): void =>
    withSurface((surface) => {
      const pick = surface.plot.pick(...tap.at);
      // A finger cannot hover, so its tap shows the tooltip.
      if (byFinger) setPointed(pick);
      latest.current.onPick?.(pick, tap, surface);
    });
  const zoom = (factor: number, at?: Xy): boolean => {
    const surface = painter.current?.surface;
    if (surface)
      latest.current.gestures?.zoom?.(factor, at ?? [surface.width / 2, surface.height / 2], surface);
    point(undefined);
    return latest.current.gestures?.zoom !== undefined;
  };

  useLayoutEffect(() => {
    if (!canvas.current) return undefined;
    const mine = (painter.current = new Painter(canvas.current));
    const listening = new AbortController();
    const listeners: Parameters<typeof listen>[1] = {
      hover: (at) => point(at && withSurface(({ plot }) => plot.pick(...at))),
      tap: choose,
      drag(drag) {
        point(undefined);
        if (mine.surface) latest.current.gestures?.drag?.(drag, mine.surface);
      },
      zoom,
      scale: () => magnification.peek(),
    };
    if (!still) listen(canvas.current, listeners, listening.signal);
    return () => {
      listening.abort();
      mine.close();
    };
  }, []);

  const themed = { ...view, dark: dark.value };
  useLayoutEffect(
    () => painter.current?.show(figure, themed),
    // The group is compared by identity, since it can be too large to stringify on every render.
    [figure, JSON.stringify({ ...themed, group: undefined }), view?.group, magnification.value],
  );

  const formats = {
    svg: () => painter.current?.svg() ?? "",
    png: () => painter.current?.png() ?? "",
    csv: () => figureCsv(figure, madeWith ?? {}),
  };
  const exportable: Exportable = { title, kind: "figure", formats, madeWith, unfinished };
  useExport(still ? undefined : exportable);

  const usesKey = (event: KeyboardEvent, surface: Surface): boolean => {
    const [arrow, factor] = [ARROWS[event.key], ZOOM_KEYS[event.key]];
    const from = pointed?.at ?? [surface.width / 2, surface.height / 2];
    if (event.ctrlKey || event.metaKey || event.altKey) return false;
    if (gestures?.key?.(event, surface)) point(undefined);
    else if (arrow) point(surface.plot.pickTowards(...from, ...arrow) ?? pointed);
    else if (factor) return zoom(factor, from);
    else if (event.key === "Enter" || event.key === " ")
      choose({ at: from, shifted: event.shiftKey, isRepeat: event.repeat });
    else if (event.key === "0" || event.key === "Home") gestures?.reset?.();
    else return false;
    return true;
  };

  if (still) return <canvas ref={canvas} role="img" aria-label={title} />;
  // Measuring the canvas forces a layout, so only a tooltip asks for it.
  const surface = pointed && painter.current?.surface;
  const hint = gestures?.hint ?? "Arrows point, Enter chooses.";
  return (
    <>
      <canvas
        ref={canvas}
        role="application"
        aria-label={title}
        aria-description={hint}
        tabIndex={0}
        data-cursor={pointed && props.onPick ? "pointer" : gestures?.drag && "grab"}
        onKeyDown={(event) => withSurface((now) => usesKey(event, now)) && event.preventDefault()}
        onBlur={() => point(undefined)}
      />
      <p class="key-hint" aria-hidden="true">
        {hint}
      </p>
      <div aria-live="polite">
        {pointed?.text && surface && (
          <Tip pick={pointed} surface={surface}>
            {props.preview?.(pointed)}
          </Tip>
        )}
      </div>
      <div class="figure-tools">
        {gestures?.zoom && (
          <IconButton icon="plus" label={`Zoom in: ${title}`} onClick={() => zoom(ZOOM_STEP)} />
        )}
        {gestures?.zoom && (
          <IconButton icon="minus" label={`Zoom out: ${title}`} onClick={() => zoom(1 / ZOOM_STEP)} />
        )}
        {gestures?.reset && (
          <IconButton icon="home" label={`Reset view: ${title}`} onClick={gestures.reset} />
        )}
        <IconButton icon="table" label={`Numbers: ${title}`} onClick={() => setShowsNumbers(true)} />
      </div>
      {showsNumbers && <Numbers of={exportable} figure={figure} onClose={() => setShowsNumbers(false)} />}
    </>
  );
}

/** The tooltip. It shifts sideways with the point's position, so that it stays inside the figure. */
function Tip({
  pick,
  surface,
  children,
}: {
  pick: Pick;
  surface: Surface;
  children: ComponentChildren;
}): JSX.Element {
  const [across, down] = [(100 * pick.at[0]) / surface.width, (100 * pick.at[1]) / surface.height];
  const transform = `translate(${-across}%, ${down < (children ? 50 : 25) ? "18px" : "calc(-100% - 16px)"})`;
  return (
    <div class="tip" style={{ left: `${across}%`, top: `${down}%`, transform }}>
      {pick.text}
      {children}
    </div>
  );
}
