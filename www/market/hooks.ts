import { useEffect, useRef, useState } from "preact/hooks";
import type { MultiplesView } from "../wasm/lsek";
import { workers } from "../state/settings";
import type { Opened } from "../engine/client";
import { type Answered, useAnswer } from "../engine/useAnswer";

const LOOK_MILLISECONDS = 400;
const DEBOUNCE_MILLISECONDS = 160;
const THROTTLE_MILLISECONDS = 45;
/** Work estimated to take longer than this starts only on a click. */
const UNASKED_SECONDS = 60;

export interface Filling<T> extends Answered<T> {
  /** Whether the curves are complete. */
  done: boolean;
}

/**
 * Computes curves while `wanted`, and returns the partial results as they arrive.
 * `useLook` requests the partial result. Its argument changes whenever there may be more to show.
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
  const { failure, failedSetting } = fill.failure === undefined ? seen : fill;
  return { ...seen, failure, failedSetting, done: !fill.stale };
}

export interface Twelve extends Filling<MultiplesView> {
  isStarted: boolean;
  /** The estimate and the callback for the Compute button, while the work waits for a click. */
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

/** Debounces a value: returns it once it has not changed for `DEBOUNCE_MILLISECONDS`. */
export function useDebounced<T>(value: T): T {
  const [rested, setRested] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setRested(value), DEBOUNCE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [value]);
  return rested;
}

/** Throttles a value: the result changes at most once every `THROTTLE_MILLISECONDS`. */
export function useThrottled<T>(value: T): T {
  const paced = useRef({ value, at: 0 });
  const [, wake] = useState(0);
  const wait = paced.current.at + THROTTLE_MILLISECONDS - performance.now();
  if (value !== paced.current.value && wait <= 0) paced.current = { value, at: performance.now() };
  useEffect(() => {
    if (value === paced.current.value) return undefined;
    const timer = setTimeout(() => wake(performance.now()), wait);
    return () => clearTimeout(timer);
  });
  return paced.current.value;
}
