// Every worker runs this script, and is told its role.
import { initSync as startMain } from "../../wasm/lsek";
import { initSync as startStarter } from "../../wasm/starter";
import type { Role, ToWorker } from "../protocol";
import { help } from "./helper";
import { own, takeOver } from "./owner";
import { die } from "./post";
import { read, startReader } from "./reader";

const ROLES: Record<Role, { start(module: WebAssembly.Module): void; hear(message: ToWorker): void }> = {
  starter: { start: (module) => startStarter({ module }), hear: own },
  owner: { start: takeOver, hear: own },
  helper: { start: (module) => startMain({ module }), hear: help },
  reader: { start: startReader, hear: read },
};
let role = ROLES.owner;

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if (data.type !== "start") return role.hear(data);
  role = ROLES[data.role];
  role.start(data.module);
});

addEventListener("error", (event) => {
  event.preventDefault();
  die(event.error);
});
addEventListener("unhandledrejection", (event) => die(event.reason));
