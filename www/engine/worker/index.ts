// Every worker runs this script, and is told its role.
import { initSync as startCore } from "../../wasm/lsek";
import * as reader from "../../wasm/reader";
import type { Role, ToWorker } from "../protocol";
import { help } from "./helper";
import { own } from "./owner";
import { answer, die } from "./post";

function read(message: ToWorker): void {
  if (message.type !== "call") return;
  const bindings: Record<string, unknown> = reader;
  void answer(0, () => (bindings[message.name] as (...args: unknown[]) => unknown)(...message.args));
}

const handlers: Record<Role, (message: ToWorker) => void> = { owner: own, helper: help, reader: read };
let role: Role = "owner";

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if (data.type !== "start") return handlers[role](data);
  role = data.role;
  (role === "reader" ? reader.initSync : startCore)({ module: data.module });
});

addEventListener("error", (event) => {
  event.preventDefault();
  die(event.error);
});
addEventListener("unhandledrejection", (event) => die(event.reason));
