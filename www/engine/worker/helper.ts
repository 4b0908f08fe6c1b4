// A disposable worker that runs slices.
import { UnpackedJob } from "../../wasm/lsek";
import type { ToWorker } from "../protocol";
import { post } from "./post";

/** Each request's latest job. */
const jobs = new Map<number, { jobId: number; job: UnpackedJob }>();

function release(request: number): void {
  jobs.get(request)?.job.free();
  jobs.delete(request);
}

export function help(message: ToWorker): void {
  if (message.type === "release") release(message.request);
  if (message.type !== "slice") return;
  const { id, request, jobId, name, job, bytes } = message.slice;
  if (job) {
    release(request);
    jobs.set(request, { jobId, job: new UnpackedJob(name, job) });
  }
  const held = jobs.get(request);
  post({ type: "result", id, bytes: held?.jobId === jobId ? held.job.run(bytes) : undefined });
}
