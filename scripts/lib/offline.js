import { createHash } from "node:crypto";

const WORKER = "offline.js";

/**
 * Adds the service worker to the site, with the list of this release's files.
 * @returns {import("vite").Plugin}
 */
export function offline() {
  return {
    name: "offline",
    apply: "build",
    enforce: "post",
    buildStart() {
      this.emitFile({ type: "chunk", id: "www/offline/worker.ts", fileName: WORKER });
    },
    generateBundle(_, bundle) {
      const [worker, html] = [bundle[WORKER], bundle["index.html"]];
      if (worker?.type !== "chunk" || html?.type !== "asset") return this.error("the site is incomplete");
      const page = String(html.source);
      const files = Object.keys(bundle).filter((name) => name.startsWith("assets/"));
      const id = createHash("sha256").update(page).update(files.toSorted().join()).digest("hex").slice(0, 12);
      worker.code = `const RELEASE = ${JSON.stringify({ id, page, files })};\n{${worker.code}}`;
    },
  };
}
