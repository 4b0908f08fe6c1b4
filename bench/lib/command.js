import { spawnSync } from "node:child_process";
import { closeSync, openSync } from "node:fs";

/** The command line. */
export class Command {
  /** @param {string} binary */
  constructor(binary) {
    this.binary = binary;
  }

  /**
   * Runs it with its standard output going to a file, and gives the milliseconds of the whole process.
   * @param {string[]} args
   * @param {string} file
   */
  time(args, file) {
    const out = openSync(file, "w");
    const start = performance.now();
    const { status, stderr, error } = spawnSync(this.binary, args, { stdio: ["ignore", out, "pipe"] });
    const milliseconds = performance.now() - start;
    closeSync(out);
    if (status !== 0)
      throw new Error(`lsek ${args[0]}: ${error ?? String(stderr).trim().split("\n").at(-1)}`);
    return milliseconds;
  }
}
