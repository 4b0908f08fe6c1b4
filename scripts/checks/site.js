// Builds the site and the Python package, lints all that is not Rust, and installs the browsers.
import "../build.js";
import { run } from "../lib/run.js";
import { needChromium, needFirefox } from "../lib/tools.js";

run("npx", "prettier", "--check", ".");
run("npx", "oxlint", "--deny-warnings");
run("npx", "tsc", "--project", "www");
run("npx", "tsc", "--project", "scripts");

run("ruff", "format", "--check");
run("ruff", "check");
run("mypy");

needChromium();
needFirefox();

// The profile of the Rust tests shares their compiled dependencies.
const quickly = ["--no-build-isolation", "--config-settings", "build-args=--profile=dev"];
run("python", "-m", "pip", "install", "--quiet", "--no-deps", "--force-reinstall", ...quickly, ".");
