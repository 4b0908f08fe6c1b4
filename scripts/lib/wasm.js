import { createHash } from "node:crypto";
import { copyFileSync, existsSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { output, root, run } from "./run.js";
import { WASM_TARGET, needRust, targetFolder } from "./tools.js";

const OUT = join(root, "www/wasm");
const SAMPLES = join(root, "www/samples");
/** A browser switches to optimised code only at a call, so a long loop must not be inlined into its one caller. */
const SMALL_INLINING = "--one-caller-inline-max-function-size=20";

/**
 * Compiles a module, and writes it with its bindings under a name.
 * @param {string} name
 * @param {string} features
 * @param {string} profile
 */
function compile(name, features, profile) {
  const library = ["--lib", "--crate-type", "cdylib", "--target", WASM_TARGET, "--profile", profile];
  run("cargo", "rustc", ...library, "--no-default-features", "--features", features);
  const compiled = join(targetFolder(), WASM_TARGET, profile === "dev" ? "debug" : profile);
  const generator = ["--package", "lsek-bindgen", "--profile", "tool"];
  run("cargo", "run", ...generator, "--", join(compiled, "lsek.wasm"), OUT, name);
}

/** The published page has two modules, so that its first picture does not wait for the readers. */
function buildOptimised() {
  for (const [name, features] of Object.entries({ lsek: "web", reader: "web-reader" })) {
    compile(name, features, "web");
    const module = join(OUT, `${name}_bg.wasm`);
    run("node", "node_modules/binaryen/bin/wasm-opt", "-O3", SMALL_INLINING, module, "-o", module);
  }
}

/**
 * Compiles the crate once, and lets that module serve as both.
 * @param {string} profile
 */
function buildAsOne(profile) {
  compile("lsek", "web,web-reader", profile);
  for (const file of readdirSync(OUT))
    copyFileSync(join(OUT, file), join(OUT, file.replace("lsek", "reader")));
}

/** A digest of all that the modules are made from. Cargo would rebuild each, since they share one file name. */
function sourcesDigest() {
  const sources = readdirSync(join(root, "src"), { recursive: true }).map((name) => `src/${name}`);
  const settings = [
    "Cargo.toml",
    "Cargo.lock",
    ".cargo/config.toml",
    "package-lock.json",
    "scripts/bindgen/src/main.rs",
    "scripts/lib/wasm.js",
  ];
  const hash = createHash("sha256").update(`${output("rustc", "--version")} ${process.env.RUSTFLAGS}`);
  for (const name of [...sources.filter((source) => source.endsWith(".rs")).toSorted(), ...settings])
    hash.update(name).update(readFileSync(join(root, name)));
  return hash.digest("hex");
}

/** Reads the samples now, so that no link waits for the reader module. */
async function packSamples() {
  const reader = await import(pathToFileURL(join(OUT, "reader.js")).href);
  reader.initSync({ module: readFileSync(join(OUT, "reader_bg.wasm")) });
  for (const name of readdirSync(SAMPLES)) {
    const packed = reader.packSample(name, readFileSync(join(SAMPLES, name)));
    writeFileSync(join(OUT, `${parse(name).name}.pack`), gzipSync(packed, { level: 9 }));
  }
}

/** The pages of docs/ that Help lists first, in this order. The rest follow by name. */
const FIRST_PAGES = [
  "guide",
  "formats",
  "why",
  "classify",
  "market",
  "timelines",
  "price-formats",
  "sharing",
  "exports",
  "method",
];

/** Renders the manual for the page's Help. As plain text, it passes through the bundler untouched. */
function renderManual() {
  const pages = new Set([
    ...FIRST_PAGES.map((page) => `${page}.md`),
    ...readdirSync(join(root, "docs")).toSorted(),
  ]);
  const paths = [...pages].filter((name) => name.endsWith(".md")).map((name) => join("docs", name));
  run(
    "cargo",
    "run",
    "--quiet",
    "--package",
    "lsek-manual",
    "--profile",
    "tool",
    "--",
    join(OUT, "manual.txt"),
    ...paths,
  );
}

/**
 * Builds the page's modules into www/wasm, under a profile of Cargo.toml.
 * @param {"web" | "local" | "dev"} profile
 */
export async function buildWasm(profile) {
  needRust();
  const [stamp, digest] = [join(OUT, "stamp"), sourcesDigest()];
  const built = existsSync(stamp) ? readFileSync(stamp, "utf8") : "";
  // An optimised build of the same sources serves every purpose.
  if (built !== `${digest} ${profile}` && built !== `${digest} web`) {
    rmSync(OUT, { recursive: true, force: true });
    if (profile === "web") buildOptimised();
    else buildAsOne(profile);
    writeFileSync(stamp, `${digest} ${profile}`);
  }
  await packSamples();
  renderManual();
}
