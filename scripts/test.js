// Every check: format, lint, types, Rust tests, and browser tests on the built site.
import "./build.js";
import { run } from "./lib/run.js";
import { WASM_TARGET, needChromium, needFirefox, needPython, needRustLinters } from "./lib/tools.js";

needRustLinters();
run("cargo", "fmt", "--check");
run("cargo", "clippy", "--all-targets", "--all-features", "--", "--deny", "warnings");
for (const features of ["web", "web-starter"]) {
  const inBrowser = ["--target", WASM_TARGET, "--no-default-features", "--features", features];
  run("cargo", "clippy", ...inBrowser, "--", "--deny", "warnings");
}

run("npx", "prettier", "--check", ".");
run("npx", "oxlint", "--deny-warnings");
run("npx", "tsc", "--project", "www");
run("npx", "tsc", "--project", "scripts");

needPython("lint", "scripts/requirements-lint.txt");
run("ruff", "format", "--check");
run("ruff", "check");
run("mypy");

run("cargo", "test");
needChromium();
needFirefox();
run("npx", "playwright", "test");
