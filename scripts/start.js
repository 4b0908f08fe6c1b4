// Builds the site with light optimisation and serves it. It takes the server's options, and --quick.
import { buildSite } from "./lib/site.js";

await buildSite("local");
// Only now, since the build installs what the server imports.
await import("./serve.js");
