// Every worker runs this script, and is told its role.
import { initSync as startMain } from "../../wasm/lsek";
import type { Role, ToWorker } from "../protocol";
import { help } from "./helper";
import { own } from "./owner";
import { reportCrash } from "./post";
import { read, startReader } from "./reader";

const ROLES: Record<Role, { start(module: WebAssembly.Module): void; onMessage(message: ToWorker): void }> = {
  owner: { start: (module) => startMain({ module }), onMessage: own },
  helper: { start: (module) => startMain({ module }), onMessage: help },
  reader: { start: startReader, onMessage: read },
};
let role = ROLES.owner;

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if (data.type !== "start") return role.onMessage(data);
  role = ROLES[data.role];
  role.start(data.module);
});

addEventListener("error", (event) => {
  event.preventDefault();
  reportCrash(event.error);
});
addEventListener("unhandledrejection", (event) => reportCrash(event.reason));
