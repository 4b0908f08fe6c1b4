// What the JavaScript and the Python package need besides the site.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { root, run } from "./run.js";

/** Adds the module and its types to dist/. It is not bundled, so that a user's bundler finds the files that it names. */
export function buildJavaScriptPackage() {
  run("npx", "tsc", "--project", "www/package");
  for (const name of ["lsek", "reader"])
    for (const file of [`${name}.js`, `${name}.d.ts`, `${name}_bg.wasm`])
      cpSync(join(root, "www/wasm", file), join(root, "dist/wasm", file));
}

/** Writes the notebook widget's script, and the page that it shows. */
export async function buildWidget() {
  const { build } = await import("vite");
  const outDir = join(root, "python/lsek/static");
  const lib = { entry: "www/package/widget.ts", fileName: "widget", formats: [/** @type {const} */ ("es")] };
  await build({ root, configFile: false, publicDir: false, logLevel: "warn", build: { lib, outDir } });
  writeFileSync(join(outDir, "lsek.html.gz"), gzipSync(readFileSync(join(root, "dist/lsek.html"))));
}
