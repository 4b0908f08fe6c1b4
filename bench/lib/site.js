import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import sirv from "sirv";

const TYPES = new Map([
  [".html", "text/html"],
  [".js", "text/javascript"],
  [".css", "text/css"],
  [".svg", "image/svg+xml"],
]);

/**
 * The page and its assets by their paths, compressed as a static host would send them.
 * @param {string} folder
 */
function gzippedFiles(folder) {
  const paths = ["/index.html", ...readdirSync(join(folder, "assets")).map((name) => `/assets/${name}`)];
  return new Map(paths.map((path) => [path, gzipSync(readFileSync(join(folder, path)))]));
}

/** The built site, served on a free port of this machine. */
export class Site {
  #gzipped;
  #server;

  /** @param {string} folder */
  static async serve(folder) {
    const files = sirv(folder);
    const gzipped = gzippedFiles(folder);
    const server = createServer((request, response) => {
      const path = request.url === "/" ? "/index.html" : (request.url ?? "");
      const bytes = gzipped.get(path);
      if (!bytes) return files(request, response);
      const type = TYPES.get(extname(path)) ?? "application/octet-stream";
      response.writeHead(200, { "content-type": type, "content-encoding": "gzip" }).end(bytes);
    }).listen(0, "127.0.0.1");
    await once(server, "listening");
    return new Site(gzipped, server);
  }

  /**
   * @param {Map<string, Buffer>} gzipped
   * @param {import("node:http").Server} server
   */
  constructor(gzipped, server) {
    this.#gzipped = gzipped;
    this.#server = server;
    this.url = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/`;
  }

  /**
   * How many bytes are sent for one of its files.
   * @param {string} url
   */
  compressedBytes(url) {
    return this.#gzipped.get(new URL(url).pathname.replace(/^\/$/, "/index.html"))?.length ?? 0;
  }

  close() {
    this.#server.close();
  }
}
