#!/usr/bin/env node
// Serves the built site.
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import sirv from "sirv";

const USUAL_PORT = 4173;
const USAGE = `Serves LSEK, a static page.

Usage: lsek-web [--port ${USUAL_PORT}] [--host 127.0.0.1]`;

function readOptions() {
  try {
    const { values } = parseArgs({
      options: {
        port: { type: "string" },
        host: { type: "string", default: "127.0.0.1" },
        help: { type: "boolean", short: "h" },
        quick: { type: "boolean" },
      },
    });
    if (values.port !== undefined && !(/^\d+$/.test(values.port) && Number(values.port) < 65536))
      throw new Error(`${values.port} is no port`);
    return values;
  } catch (error) {
    console.error(`${error}\n\n${USAGE}`);
    return process.exit(2);
  }
}

const { port, host, help } = readOptions();
if (help) {
  console.log(USAGE);
  process.exit(0);
}

// `dev` looks files up on each request, so that a new build needs no restart.
const server = createServer(
  sirv(fileURLToPath(new URL("../dist", import.meta.url)), { dev: true, etag: true }),
);
server.on("listening", () => {
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(
    `LSEK is at http://${host.includes(":") ? `[${host}]` : host}:${address.port}/ (Ctrl+C stops it)`,
  );
});
server.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
  if (error.code === "EADDRINUSE" && port === undefined) return void server.listen(0, host);
  console.error(`LSEK cannot be served: ${error.message}`);
  process.exit(1);
});
server.listen(Number(port ?? USUAL_PORT), host);
