import { createHash } from "node:crypto";
import { existsSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { output, root, run } from "./run.js";
import { WASM_TARGET, needRust, needWasmBindgen } from "./tools.js";

const OUT = join(root, "www/wasm");

/** Each module's name, its features, its profile and what wasm-opt aims for. */
const MODULES = [
  ["starter", "web-starter", "small", "-Oz"],
  ["lsek", "web", "release", "-O3"],
  ["reader", "web-reader", "release", "-O3"],
];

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

/** A digest of all that the modules are made from. Cargo would rebuild each, since they share one file name. */
function sourcesDigest() {
  const sources = readdirSync(join(root, "src"), { recursive: true }).map((name) => `src/${name}`);
  const settings = [
    "Cargo.toml",
    "Cargo.lock",
    ".cargo/config.toml",
    "package-lock.json",
    "scripts/lib/wasm.js",
  ];
  const hash = createHash("sha256").update(`${output("rustc", "--version")} ${process.env.RUSTFLAGS}`);
  for (const name of [...sources.filter((source) => source.endsWith(".rs")).toSorted(), ...settings])
    hash.update(name).update(readFileSync(join(root, name)));
  return hash.digest("hex");
}

/**
 * @param {string} compiled
 * @param {string} name
 * @param {string} [level] For wasm-opt, which is not run without one.
 */
function bind(compiled, name, level) {
  const naming = ["--out-dir", OUT, "--out-name", name];
  run("wasm-bindgen", compiled, "--target", "web", "--omit-default-module-path", ...naming);
  const module = join(OUT, `${name}_bg.wasm`);
  if (level) run("node", "node_modules/binaryen/bin/wasm-opt", level, module, "-o", module);
}

/** Reads MUTAG now, so that the opening picture needs no reader. */
async function packSample() {
  const reader = await import(pathToFileURL(join(OUT, "reader.js")).href);
  reader.initSync({ module: readFileSync(join(OUT, "reader_bg.wasm")) });
  const packed = reader.readSample("MUTAG.zip", readFileSync(join(root, "www/samples/MUTAG.zip")));
  writeFileSync(join(OUT, "mutag.pack"), gzipSync(packed));
}

/**
 * Builds the page's modules into www/wasm. A quick build lets one unoptimised module serve as all three.
 * @param {boolean} quick
 */
export async function buildWasm(quick) {
  needRust();
  needWasmBindgen();
  const [stamp, wanted] = [join(OUT, "stamp"), `${sourcesDigest()} ${quick}`];
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== wanted) {
    rmSync(OUT, { recursive: true, force: true });
    const all = quick ? compile("web,web-reader", "quick") : undefined;
    for (const [name, features, profile, level] of MODULES)
      bind(all ?? compile(features, profile), name, quick ? undefined : level);
    writeFileSync(stamp, wanted);
  }
  await packSample();
}
