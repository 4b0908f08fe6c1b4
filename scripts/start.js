// Builds the site and serves it. It takes the options of both.
import "./build.js";

// Only now, since the build installs what the server imports.
await import("./serve.js");
