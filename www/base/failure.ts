import type { PageError } from "../wasm/lsek";

/** Whether a promise was rejected only because its work was abandoned. */
export const isAbort = (thrown: unknown): boolean =>
  thrown instanceof DOMException && thrown.name === "AbortError";

/** Whatever was thrown, as something to tell the user. */
export function failureOf(thrown: unknown): PageError {
  return typeof thrown === "object" && thrown !== null && "message" in thrown
    ? (thrown as PageError)
    : { message: String(thrown) };
}

/** Calls a function, and returns undefined if it throws. */
export function tryOrUndefined<T>(binding: () => T): T | undefined {
  try {
    return binding();
  } catch {
    return undefined;
  }
}
