// The worker that owns the data and answers requests.
import * as main from "../../wasm/lsek";
import * as starter from "../../wasm/starter";
import { type SliceResult, type ToWorker, now } from "../protocol";
import { answer, post } from "./post";

type Ask = Extract<ToWorker, { type: "ask" }>;

const PROGRESS_MILLISECONDS = 80;

let bindings: Record<string, unknown> = starter;
/** The request by which the starter got its data. */
let holding: Ask | undefined;

const running = new Set<number>();
const waiting = new Map<number, (result: SliceResult) => void>();
let slices = 0;

// A message lets other messages in as a timer would, without a timer's least delay of 4 ms.
const turns = new MessageChannel();
const paused: (() => void)[] = [];
turns.port1.addEventListener("message", () => paused.shift()?.());
turns.port1.start();

function ticketFor({ request, changes, workers, at, quiet }: Ask): main.Request {
  const began = new Map<string, number>();
  const parcelAt = new Map<number, number>();
  let reported = { stage: "", at: 0 };
  return {
    changes,
    workers,
    get abandoned() {
      return !running.has(request);
    },
    progress(stage, share, seconds) {
      if (stage === reported.stage && now() - reported.at < PROGRESS_MILLISECONDS) return;
      reported = { stage, at: now() };
      post({ type: "progress", request, progress: { stage, share, seconds } });
    },
    began: (stage) => began.set(stage, now()),
    finished: (stage) => quiet || post({ type: "measure", stage, start: began.get(stage) ?? at, end: now() }),
    pause: () =>
      new Promise((resume) => {
        paused.push(resume);
        turns.port2.postMessage(undefined);
      }),
    send(worker, parcel, name, jobInMemory, sliceInMemory) {
      // Both are views of the module's memory, good only during this call.
      const job = parcelAt.get(worker) === parcel ? undefined : jobInMemory.slice();
      const id = slices++;
      parcelAt.set(worker, parcel);
      post({
        type: "slice",
        slice: { id, request, worker, parcel, name, job, bytes: sliceInMemory.slice() },
      });
      return new Promise((resolve, reject) => {
        waiting.set(id, ({ bytes, failure }) => {
          if (!bytes) parcelAt.delete(worker);
          return failure === undefined ? resolve(bytes) : reject(failure);
        });
      });
    },
  };
}

/** Gives later requests to the main module, with the starter's data and results. Those under way end in the starter. */
export function takeOver(module: WebAssembly.Module): void {
  main.initSync({ module });
  bindings = main;
  if (!holding) return;
  // The page numbers its own requests from 1.
  own({ ...holding, request: -1, quiet: true });
  own({ ...holding, request: -2, name: "gramFigure", args: [], quiet: true });
}

export function own(message: ToWorker): void {
  if (message.type === "ask") {
    if (message.name === "holdSample") holding = message;
    const binding = bindings[message.name] as (ticket: main.Request, ...args: unknown[]) => unknown;
    running.add(message.request);
    void answer(message.request, () => binding(ticketFor(message), ...message.args)).then(() =>
      running.delete(message.request),
    );
  } else if (message.type === "abandon") {
    running.delete(message.request);
  } else if (message.type === "result") {
    waiting.get(message.id)?.(message);
    waiting.delete(message.id);
  }
}
