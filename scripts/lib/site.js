import { buildJavaScriptPackage, buildWidget } from "./packages.js";
import { run } from "./run.js";
import { needPackages } from "./tools.js";
import { buildWasm } from "./wasm.js";

/**
 * Writes the static site and the JavaScript package to dist/. The option --quick overrules the profile with the incremental one.
 * @param {"web" | "local"} profile
 */
export async function buildSite(profile) {
  needPackages();
  await buildWasm(process.argv.includes("--quick") ? "dev" : profile);
  run("npx", "vite", "build", "--logLevel", "warn");
  buildJavaScriptPackage();
  await buildWidget();
}
