import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { output, root, run } from "./run.js";
import { WASM_TARGET, needRust, needWasmBindgen } from "./tools.js";

const OUT = join(root, "www/wasm");

/**
 * @param {string} features
 * @param {string} profile
 */
function compile(features, profile) {
  const library = ["--lib", "--crate-type", "cdylib", "--target", WASM_TARGET, "--profile", profile];
  run("cargo", "rustc", ...library, "--no-default-features", "--features", features);
  const metadata = JSON.parse(output("cargo", "metadata", "--no-deps", "--format-version", "1") ?? "{}");
  return join(metadata.target_directory, WASM_TARGET, profile, "lsek.wasm");
}

/**
 * @param {string} compiled
 * @param {string} name
 * @param {boolean} optimise
 */
function bind(compiled, name, optimise) {
  const stamp = join(OUT, `${name}.stamp`);
  const digest = createHash("sha256").update(readFileSync(compiled)).digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  run(
    "wasm-bindgen",
    compiled,
    "--target",
    "web",
    "--omit-default-module-path",
    "--out-dir",
    OUT,
    "--out-name",
    name,
  );
  const module = join(OUT, `${name}_bg.wasm`);
  if (optimise) run("node", "node_modules/binaryen/bin/wasm-opt", "-O3", module, "-o", module);
  writeFileSync(stamp, digest);
}

/**
 * Builds the page's two modules into www/wasm. A quick build lets one unoptimised module serve as both.
 * @param {boolean} quick
 */
export function buildWasm(quick) {
  needRust();
  needWasmBindgen();
  const both = quick ? compile("web,web-reader", "quick") : undefined;
  bind(both ?? compile("web", "release"), "lsek", !quick);
  bind(both ?? compile("web-reader", "release"), "reader", !quick);
}
