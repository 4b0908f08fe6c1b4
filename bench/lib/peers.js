// The Python process that runs the peers, checks answers and generates inputs.
import { spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { root } from "../../scripts/lib/run.js";

/** Settings that would keep a peer from its fastest routines, or from some of the cores. */
const HANDICAPS = ["OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE", "OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS"];

export class Peers {
  #process;
  #replies;

  /**
   * @param {string} python
   * @param {string[]} args
   */
  constructor(python, args) {
    const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !HANDICAPS.includes(name)));
    this.#process = spawn(python, [join(root, "bench/peers/serve.py"), ...args], {
      env,
      stdio: ["pipe", "pipe", "inherit"],
    });
    // Its end is reported by the request that meets it.
    this.#process.stdin.on("error", () => {});
    this.#replies = createInterface(this.#process.stdout)[Symbol.asyncIterator]();
  }

  /**
   * Calls a method of `Requests` in peers/serve.py.
   * @param {string} name
   * @param {Record<string, unknown>} args
   * @returns {Promise<any>}
   */
  async ask(name, args = {}) {
    this.#process.stdin.write(`${JSON.stringify([name, args])}\n`);
    const { value: line, done } = await this.#replies.next();
    if (done) throw new Error("the peers' process has ended");
    const { value, error } = JSON.parse(line);
    if (error) throw new Error(error);
    return value;
  }

  close() {
    this.#process.stdin.end();
  }
}
