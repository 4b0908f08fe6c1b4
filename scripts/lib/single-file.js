import { createHash } from "node:crypto";
import { build } from "vite";

/** @param {string} text */
const hashSource = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/**
 * Replaces one part of the page, which must be there.
 * @param {string} page
 * @param {RegExp} part
 * @param {string} text
 */
function replaced(page, part, text) {
  if (!part.test(page)) throw new Error(`index.html has nothing that matches ${part}`);
  return page.replace(part, () => text);
}

/**
 * The page with its script and style inside it, under a policy that allows those two and no network at all.
 * @param {string} page
 * @param {string} code
 * @param {string} style
 * @param {string} icon
 */
function joined(page, code, style, icon) {
  // Either would change where the browser thinks that the script ends.
  const script = code.replaceAll(/<(?=\/script|!--)/gi, "\\x3C");
  const policy = [
    "default-src 'none'",
    `script-src ${hashSource(script)} 'wasm-unsafe-eval'`,
    `style-src ${hashSource(style)}`,
    "worker-src blob:",
    ...["connect", "font", "img"].map((kind) => `${kind}-src data:`),
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const guarded = replaced(page, /default-src [^"]+/, policy.join("; "));
  const iconed = replaced(guarded, /[^"]+\.svg(?=")/g, `data:image/svg+xml,${encodeURIComponent(icon)}`);
  const styled = replaced(iconed, /<link rel="stylesheet"[^>]+>/, `<style>${style}</style>`);
  return replaced(styled, /<script [^>]+><\/script>/, `<script type="module">${script}</script>`);
}

/**
 * Adds `lsek.html` to the site: a second build of it, with every file inlined.
 * @param {import("vite").UserConfig} site
 * @returns {import("vite").Plugin}
 */
export function singleFile(site) {
  return {
    name: "single file",
    apply: "build",
    async generateBundle() {
      const built = await build({
        ...site,
        configFile: false,
        mode: "single-file",
        logLevel: "error",
        build: { ...site.build, write: false, assetsInlineLimit: () => true },
      });
      const parts = "output" in built ? built.output : [];
      const [page, code, style, icon] = [".html", ".js", ".css", ".svg"].map((ending) => {
        const part = parts.find(({ fileName }) => fileName.endsWith(ending));
        return part && (part.type === "chunk" ? part.code : Buffer.from(part.source).toString());
      });
      if (!page || !code || !style || !icon || parts.length > 4) {
        return this.error(`lsek.html cannot be made of ${parts.map(({ fileName }) => fileName).join(", ")}`);
      }
      this.emitFile({ type: "asset", fileName: "lsek.html", source: joined(page, code, style, icon) });
    },
  };
}
