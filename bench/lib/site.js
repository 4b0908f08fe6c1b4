import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import sirv from "sirv";

/** The built site, served on a free port of this machine. */
export class Site {
  #folder;
  #server;

  /** @param {string} folder */
  static async serve(folder) {
    const server = createServer(sirv(folder)).listen(0, "127.0.0.1");
    await once(server, "listening");
    return new Site(folder, server);
  }

  /**
   * @param {string} folder
   * @param {import("node:http").Server} server
   */
  constructor(folder, server) {
    this.#folder = folder;
    this.#server = server;
    this.url = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/`;
  }

  /**
   * The bytes that a host which gzips would send for one of its files.
   * @param {string} url
   */
  compressedBytes(url) {
    return gzipSync(readFileSync(join(this.#folder, new URL(url).pathname.slice(1) || "index.html"))).length;
  }

  close() {
    this.#server.close();
  }
}
