// The disposable workers. The page passes slices to them from the owner, and their results back.
import { mainModule } from "../base/modules";
import type { Slice, SliceResult } from "./protocol";
import { type Spawned, crashMessage, spawn } from "./spawn";

/** How long a helper may go on with a slice that nobody wants, before it is replaced. */
const GRACE_MILLISECONDS = 150;
/** A module's memory never shrinks, so a helper that has been sent this much at once is replaced when idle. */
const BLOATED_BYTES = 32 << 20;

interface Helper {
  worker: Spawned;
  /** The slices that it has not answered. */
  slices: Map<number, { request: number; deliver: (result: SliceResult) => void }>;
  bloated: boolean;
}

const helpers = new Map<number, Helper>();

/** Without a failure, the owner offers the helper's slices again. */
function stopHelper(number: number, failure?: string): void {
  const helper = helpers.get(number);
  helpers.delete(number);
  helper?.worker.stop();
  helper?.slices.forEach(({ deliver }, id) => deliver({ type: "result", id, failure }));
}

function helperFor(number: number): Helper {
  const helper: Helper = helpers.get(number) ?? {
    worker: spawn("helper", mainModule, (message) => {
      if (message.type === "crashed") stopHelper(number, crashMessage(message.reason));
      if (message.type !== "result") return;
      helper.slices.get(message.id)?.deliver(message);
      helper.slices.delete(message.id);
    }),
    slices: new Map(),
    bloated: false,
  };
  helpers.set(number, helper);
  return helper;
}

export function runSlice(slice: Slice, deliver: (result: SliceResult) => void): void {
  const helper = helperFor(slice.worker);
  helper.bloated ||= slice.bytes.length + (slice.job?.length ?? 0) > BLOATED_BYTES;
  helper.slices.set(slice.id, { request: slice.request, deliver });
  helper.worker.post({ type: "slice", slice });
}

/** Frees what the helpers hold for a request that has ended. */
export function release(request: number): void {
  for (const [number, helper] of helpers) {
    const isStuck = (): boolean => [...helper.slices.values()].some((slice) => slice.request === request);
    helper.worker.post({ type: "release", request });
    if (helper.bloated && helper.slices.size === 0) stopHelper(number);
    else if (isStuck())
      setTimeout(() => helpers.get(number) === helper && isStuck() && stopHelper(number), GRACE_MILLISECONDS);
  }
}
