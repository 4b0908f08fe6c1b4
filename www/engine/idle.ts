// What an idle page does to get ready for the visitor's own files.
import { effect } from "@preact/signals";
import { busy } from "../base/activity";
import { fetchOwn, loadMain } from "../base/wasm";
import { embedded } from "../state/page";
import { workers } from "../state/settings";
import { rehearse } from "./client";
import { hire } from "./pool";
import { callReader, prepareReader } from "./reading";

const IDLE_MILLISECONDS = 150;
/** Enough readings of a small set for the browser to optimise the reader. */
const READINGS = 30;

let hasRehearsed = false;

async function getReady(sample: string, signal: AbortSignal): Promise<void> {
  const module = await loadMain();
  for (let helper = 0; helper < workers.peek() - 1; helper++) hire(helper, module);
  await prepareReader();
  if (hasRehearsed || signal.aborted) return;
  hasRehearsed = true;
  const bytes = await fetchOwn(sample);
  for (let reading = 0; reading < READINGS && !signal.aborted; reading++)
    await callReader("readFiles", [[{ name: "sample.zip", bytes: bytes.slice() }], {}]);
  rehearse(signal);
}

/** `sample` is the address of a zipped set of graphs. */
export function getReadyWhenIdle(sample: string): void {
  effect(() => {
    if (busy.value || embedded.value) return undefined;
    const idle = new AbortController();
    // Whatever fails here fails again when it is needed, and is reported then.
    const timer = setTimeout(() => void getReady(sample, idle.signal).catch(() => {}), IDLE_MILLISECONDS);
    return () => {
      clearTimeout(timer);
      idle.abort();
    };
  });
}
