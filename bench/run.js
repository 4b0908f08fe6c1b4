// The benchmark: `npm run bench`. bench/README.md tells what it measures.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root, run } from "../scripts/lib/run.js";
import { commandLine, needChromium, needPackages, needPython, needRust } from "../scripts/lib/tools.js";

needPackages();
// Only now, since these import what has just been installed.
const { Bench } = await import("./lib/bench.js");
const { readOptions } = await import("./lib/options.js");
const { markdown, save } = await import("./lib/report.js");
const { PARTS } = await import("./parts/index.js");

function builtSite() {
  run("node", "scripts/build.js");
  return join(root, "dist");
}

function builtCommand() {
  needRust();
  run("cargo", "build", "--release", "--bin", "lsek");
  return commandLine("release");
}

function peersPython() {
  needPython("bench", join(root, "bench/requirements.txt"));
  if (options.parts.includes("python"))
    run("python", "-m", "pip", "install", "--quiet", "--force-reinstall", "--no-deps", ".");
  return "python";
}

const options = readOptions(Object.keys(PARTS));
needChromium();
const tools = {
  site: options.site ?? builtSite(),
  binary: options.binary ?? builtCommand(),
  python: options.python ?? peersPython(),
};
const folder = mkdtempSync(join(tmpdir(), "lsek-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

const bench = await Bench.start(options, tools, folder);
/** @param {string} name @param {string} text */
function publish(name, text) {
  console.log(`${text}\n`);
  save(name, text);
}

publish("machine", markdown(await bench.machine()));
for (const name of options.parts) {
  const start = performance.now();
  console.log(`## ${name}\n`);
  publish(name, markdown(await PARTS[name](bench)));
  console.error(`${name} took ${Math.round((performance.now() - start) / 1000)} s.\n`);
}
await bench.close();

for (const failure of bench.failures) console.error(`FAILED ${failure}`);
process.exitCode = bench.failures.length > 0 ? 1 : 0;
