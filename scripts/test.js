// Every check: format, lint, types, Rust tests, and browser tests on the built site.
import { existsSync } from "node:fs";
import { join } from "node:path";
import "./build.js";
import { root, run } from "./lib/run.js";
import { WASM_TARGET, needChromium, needFirefox, needPython, needRustLinters } from "./lib/tools.js";

needRustLinters();
run("cargo", "fmt", "--all", "--check");
run("cargo", "clippy", "--workspace", "--all-targets", "--all-features", "--", "--deny", "warnings");
const inBrowser = ["--target", WASM_TARGET, "--no-default-features", "--features", "web"];
run("cargo", "clippy", "--lib", ...inBrowser, "--", "--deny", "warnings");

run("npx", "prettier", "--check", ".");
run("npx", "oxlint", "--deny-warnings");
run("npx", "tsc", "--project", "www");
run("npx", "tsc", "--project", "scripts");

needPython("lint", "scripts/requirements-lint.txt");
run("ruff", "format", "--check");
run("ruff", "check");
run("mypy");

// Tests of the benchmark sets are marked as ignored, so they count as skipped where those are absent.
const hasData = existsSync(join(root, "../shared/data"));
run("cargo", "test", ...(hasData ? ["--", "--include-ignored"] : []));
needChromium();
needFirefox();
run("npx", "playwright", "test");
