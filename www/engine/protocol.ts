// The messages between the page and its workers.
import type { Progress } from "../base/activity";
import type * as core from "../wasm/lsek";
import type { Changes, PageError, Request } from "../wasm/lsek";
import type * as reader from "../wasm/reader";

type Core = typeof core;

/** The bindings that take a `Request`. They run in the worker that owns the datasets. */
export type RequestName = {
  [Name in keyof Core]: Core[Name] extends (...all: infer All) => unknown
    ? All extends [Request, ...unknown[]]
      ? Name
      : never
    : never;
}[keyof Core];
export type Arguments<Name extends RequestName> =
  Parameters<Core[Name]> extends [Request, ...infer Rest] ? Rest : never;
export type Answer<Name extends RequestName> = Awaited<ReturnType<Core[Name]>>;

export type Reader = typeof reader;

/** One slice of a job, on its way from the owner to a helper. */
export interface Slice {
  id: number;
  request: number;
  worker: number;
  jobId: number;
  name: string;
  /** Left out where the helper has been sent it before. */
  job: Uint8Array | undefined;
  bytes: Uint8Array;
}

/** A slice's result. It has neither bytes nor a failure if the helper lacked the job. */
export interface SliceResult {
  type: "result";
  id: number;
  bytes?: Uint8Array;
  failure?: string;
}

export type Role = "owner" | "helper" | "reader";

export type ToWorker =
  | { type: "start"; role: Role; module: WebAssembly.Module }
  | {
      type: "ask";
      request: number;
      /** The dataset that it is about, or that it opens. */
      handle: number;
      name: RequestName;
      args: unknown[];
      changes: Changes;
      workers: number;
      at: number;
    }
  | { type: "close"; handle: number }
  | { type: "abandon"; request: number }
  | { type: "slice"; slice: Slice }
  | { type: "release"; request: number }
  | { type: "call"; name: keyof Reader; args: unknown[] }
  | SliceResult;

export type FromWorker =
  | { type: "answer"; request: number; value: unknown }
  | { type: "failure"; request: number; failure: PageError }
  | { type: "progress"; request: number; progress: Progress }
  | { type: "memory"; bytes: number }
  | { type: "measure"; stage: string; start: number; end: number }
  | { type: "slice"; slice: Slice }
  | { type: "crashed"; reason: string }
  | SliceResult;

/** The time on a clock that all threads share. */
export const now = (): number => performance.timeOrigin + performance.now();

/** The buffers of the byte arrays in a message, so that they are moved rather than copied. */
export const buffersIn = (message: unknown): ArrayBuffer[] => [...new Set(buffersUnder(message, 7))];

function buffersUnder(value: unknown, depth: number): ArrayBuffer[] {
  if (value instanceof Uint8Array) return [value.buffer as ArrayBuffer];
  if (depth === 0 || typeof value !== "object" || value === null) return [];
  const parts: unknown[] = Object.values(value);
  return typeof parts[0] === "number" && Array.isArray(value)
    ? []
    : parts.flatMap((part) => buffersUnder(part, depth - 1));
}
