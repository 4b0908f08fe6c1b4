// The worker that owns the datasets and answers requests.
import * as main from "../../wasm/lsek";
import { type SliceResult, type ToWorker, now } from "../protocol";
import { answer, post } from "./post";

type Ask = Extract<ToWorker, { type: "ask" }>;

const PROGRESS_MILLISECONDS = 80;

const datasets = new Map<number, main.DatasetHandle>();
const running = new Set<number>();
const waiting = new Map<number, (result: SliceResult) => void>();
let slices = 0;

// A message lets other messages in as a timer would, without a timer's least delay of 4 ms.
const turns = new MessageChannel();
const paused: (() => void)[] = [];
turns.port1.addEventListener("message", () => paused.shift()?.());
turns.port1.start();

function requestFor({ request, changes, handle, workers, at }: Ask): main.Request {
  const began = new Map<string, number>();
  const jobIdAt = new Map<number, number>();
  let reported = { stage: "", at: 0 };
  return {
    changes,
    workers,
    dataset: () => datasets.get(handle)?.share(),
    keep: (dataset) => datasets.set(handle, dataset),
    get abandoned() {
      return !running.has(request);
    },
    progress(stage, share, seconds) {
      if (stage === reported.stage && now() - reported.at < PROGRESS_MILLISECONDS) return;
      reported = { stage, at: now() };
      post({ type: "progress", request, progress: { stage, share, seconds } });
    },
    began: (stage) => began.set(stage, now()),
    finished: (stage) => post({ type: "measure", stage, start: began.get(stage) ?? at, end: now() }),
    pause: () =>
      new Promise((resume) => {
        paused.push(resume);
        turns.port2.postMessage(undefined);
      }),
    send(worker, jobId, name, jobInMemory, sliceInMemory) {
      // Both are views of the module's memory, good only during this call.
      const job = jobIdAt.get(worker) === jobId ? undefined : jobInMemory.slice();
      const id = slices++;
      jobIdAt.set(worker, jobId);
      post({
        type: "slice",
        slice: { id, request, worker, jobId, name, job, bytes: sliceInMemory.slice() },
      });
      return new Promise((resolve, reject) => {
        waiting.set(id, ({ bytes, failure }) => {
          if (!bytes) jobIdAt.delete(worker);
          return failure === undefined ? resolve(bytes) : reject(failure);
        });
      });
    },
  };
}

export function own(message: ToWorker): void {
  if (message.type === "ask") {
    const binding = main[message.name] as (request: main.Request, ...args: unknown[]) => unknown;
    running.add(message.request);
    void answer(message.request, () => binding(requestFor(message), ...message.args)).then(() =>
      running.delete(message.request),
    );
  } else if (message.type === "close") {
    datasets.get(message.handle)?.free();
    datasets.delete(message.handle);
  } else if (message.type === "abandon") {
    running.delete(message.request);
  } else if (message.type === "result") {
    waiting.get(message.id)?.(message);
    waiting.delete(message.id);
  }
}
