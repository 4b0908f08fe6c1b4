// Every check: format, lint, types, Rust tests, Python tests, and browser tests on the built site.
import { run, together } from "./lib/run.js";
import { commandLine, needPackages, needPython, needRust, needRustLinters } from "./lib/tools.js";

needPackages();
needRust();
needRustLinters();
needPython("test", "tests/python/requirements.txt");

// Each spends most of its time in one compiler process, so they share two cores well.
await together("scripts/checks/site.js", "scripts/checks/rust.js");

// The tests of the bindings and of the page compare their numbers with those of the command that was just tested.
process.env.LSEK_BINARY = commandLine("debug");
run("pytest");
run("npx", "playwright", "test");
