// Installs whatever is missing. Tools go in a cache outside the checkout, so that clones share them.
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { output, root, run } from "./run.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

export const cache =
  process.env.LSEK_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "lsek");

/** @param {string} folder */
function putFirstOnPath(folder) {
  process.env.PATH = folder + delimiter + process.env.PATH;
}

/** @param {string} name */
function onPath(name) {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
}

export function needPackages() {
  const { packages } = JSON.parse(readFileSync(join(root, "package-lock.json"), "utf8"));
  const isMissing = Object.entries(packages).some(([path, { version, optional }]) => {
    const manifest = join(root, path, "package.json");
    return (
      path !== "" &&
      !optional &&
      (!existsSync(manifest) || JSON.parse(readFileSync(manifest, "utf8")).version !== version)
    );
  });
  // Without scripts, since the package's own `prepare` would start this build again.
  if (isMissing) run("npm", "ci", "--include=dev", "--ignore-scripts");
}

export function needRust() {
  if (!existsSync(output("rustc", "--print", "target-libdir", "--target", WASM_TARGET) ?? ""))
    run("rustup", "target", "add", WASM_TARGET);
}

/** Where Cargo puts what it builds. */
export const targetFolder = () =>
  JSON.parse(output("cargo", "metadata", "--no-deps", "--format-version", "1") ?? "{}").target_directory;

/**
 * The path of the `lsek` command in one of Cargo's folders.
 * @param {"debug" | "release"} folder
 */
export const commandLine = (folder) => join(targetFolder(), folder, "lsek");

export function needRustLinters() {
  if (!output("cargo", "clippy", "--version") || !output("cargo", "fmt", "--version")) {
    run("rustup", "component", "add", "clippy", "rustfmt");
  }
}

/** The Chromium named by LSEK_CHROMIUM or found on the PATH; undefined leaves it to Playwright. */
export function findChromium() {
  return (
    process.env.LSEK_CHROMIUM ?? ["chromium", "chromium-browser", "google-chrome"].map(onPath).find(Boolean)
  );
}

const mayUseApt = () => process.getuid?.() === 0 && onPath("apt-get") !== undefined;
const APT_INSTALL = ["install", "-y", "-qq", "--no-install-recommends"];

export function needChromium() {
  if (findChromium()) return;
  if (!mayUseApt()) return run("npx", "playwright", "install", "chromium");
  run("apt-get", "update", "-qq");
  run("apt-get", ...APT_INSTALL, "chromium");
}

/** The Firefox named by LSEK_FIREFOX or found on the PATH. */
export function findFirefox() {
  return process.env.LSEK_FIREFOX ?? ["firefox-esr", "firefox"].map(onPath).find(Boolean);
}

/** Installs Debian's Firefox where it can. Without one, its tests say that they skipped. */
export function needFirefox() {
  if (findFirefox() || !mayUseApt()) return;
  console.error("> apt-get install firefox-esr");
  output("apt-get", "update", "-qq");
  output("apt-get", ...APT_INSTALL, "firefox-esr");
}

/**
 * Puts first on the PATH a Python environment that holds what a requirements file lists.
 * @param {string} name
 * @param {string} requirements
 */
export function needPython(name, requirements) {
  const home = join(cache, `python-${name}`);
  const isWindows = process.platform === "win32";
  if (!existsSync(home)) run(isWindows ? "python" : "python3", "-m", "venv", home);
  putFirstOnPath(join(home, isWindows ? "Scripts" : "bin"));
  run(
    "python",
    "-m",
    "pip",
    "install",
    "--quiet",
    "--disable-pip-version-check",
    "--requirement",
    requirements,
  );
}
