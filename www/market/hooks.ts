import { useEffect, useRef, useState } from "preact/hooks";
import type { MultiplesView } from "../wasm/lsek";
import { workers } from "../state/settings";
import type { Opened } from "../engine/client";
import { type Answered, useAnswer } from "../engine/useAnswer";

const LOOK_MILLISECONDS = 400;
const REST_MILLISECONDS = 160;
const PACE_MILLISECONDS = 45;
/** Longer work than this waits to be asked for. */
const UNASKED_SECONDS = 60;

export interface Filling<T> extends Answered<T> {
  /** Whether the curves are whole. */
  done: boolean;
}

/**
 * Has curves computed while `wanted`, and shows them as they fill.
 * `useLook` asks for what there is so far, and is given a new number whenever there may be more.
 */
export function useFilling<T>(
  data: Opened | undefined,
  name: "fillCurves" | "fillTwelve",
  wanted: boolean,
  useLook: (look: number) => Answered<T>,
): Filling<T> {
  const [look, setLook] = useState(1);
  const last = useRef({ at: 0, isAnswered: false });
  const onProgress = (): void => {
    if (!last.current.isAnswered || performance.now() - last.current.at < LOOK_MILLISECONDS) return;
    last.current.at = performance.now();
    setLook((before) => before + 1);
  };
  const fill = useAnswer(data, name, wanted ? [] : undefined, { onProgress, quiet: name === "fillCurves" });
  const seen = useLook(fill.stale ? look : 0);
  last.current.isAnswered = !seen.stale;
  return { ...seen, failure: fill.failure ?? seen.failure, done: !fill.stale };
}

export interface Twelve extends Filling<MultiplesView> {
  isStarted: boolean;
  /** Set while the work waits to be asked for. */
  offer: { minutes: number; agree: () => void } | undefined;
}

/** The twelve shapes' curves, which the regimes need too. `seconds` is the estimate for one worker. */
export function useTwelve(data: Opened | undefined, mayStart: boolean, seconds: number | undefined): Twelve {
  const [agreedTo, setAgreedTo] = useState(0);
  const wait = (seconds ?? 0) / workers.value;
  const isAgreed = wait <= UNASKED_SECONDS || (seconds ?? 0) <= agreedTo;
  const isStarted = mayStart && isAgreed && seconds !== undefined;
  const filling = useFilling(data, "fillTwelve", isStarted, (look) =>
    useAnswer(data, "multiples", seconds === undefined ? undefined : [look], { quiet: true }),
  );
  const offer = { minutes: Math.ceil(wait / 60), agree: () => setAgreedTo(seconds ?? 0) };
  return { ...filling, isStarted, offer: isAgreed ? undefined : offer };
}

/** A value as it was when it last stood still for a moment. */
export function useRested<T>(value: T): T {
  const [rested, setRested] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setRested(value), REST_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [value]);
  return rested;
}

/** A value that follows another at once, and then no sooner than some frames later. */
export function usePaced<T>(value: T): T {
  const paced = useRef({ value, at: 0 });
  const [, wake] = useState(0);
  const wait = paced.current.at + PACE_MILLISECONDS - performance.now();
  if (value !== paced.current.value && wait <= 0) paced.current = { value, at: performance.now() };
  useEffect(() => {
    if (value === paced.current.value) return undefined;
    const timer = setTimeout(() => wake(performance.now()), wait);
    return () => clearTimeout(timer);
  });
  return paced.current.value;
}
