// Builds the site and serves it. Other arguments than --quick, such as --port 8000, go to the server.
import "./build.js";
import { run } from "./lib/run.js";

run("npx", "vite", "preview", ...process.argv.slice(2).filter((argument) => argument !== "--quick"));
