// Writes the fully optimised site to dist/.
import { buildSite } from "./lib/site.js";

await buildSite("web");
