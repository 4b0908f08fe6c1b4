// Writes the static site to dist/. With --quick it rebuilds sooner, and the site is larger and slower.
import { run } from "./lib/run.js";
import { needPackages } from "./lib/tools.js";
import { buildWasm } from "./lib/wasm.js";

needPackages();
await buildWasm(process.argv.includes("--quick"));
run("npx", "vite", "build", "--logLevel", "warn");
