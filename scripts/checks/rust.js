// Formats, lints and tests the Rust.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "../lib/run.js";
import { WASM_TARGET } from "../lib/tools.js";

run("cargo", "fmt", "--all", "--check");
run("cargo", "clippy", "--workspace", "--all-targets", "--all-features", "--", "--deny", "warnings");
const inBrowser = ["--target", WASM_TARGET, "--no-default-features", "--features", "web"];
run("cargo", "clippy", "--lib", ...inBrowser, "--", "--deny", "warnings");

// Tests of the benchmark sets are marked as ignored, so they count as skipped where those are absent.
const hasData = existsSync(join(root, "../shared/data"));
run("cargo", "test", ...(hasData ? ["--", "--include-ignored"] : []));
