// What every part of the benchmark works with.
import { existsSync } from "node:fs";
import { cpus, release, totalmem, type } from "node:os";
import { basename, join } from "node:path";
import { output, root } from "../../scripts/lib/run.js";
import { Browser } from "./browser.js";
import { Command } from "./command.js";
import { Absent, INPUTS } from "./inputs.js";
import { Peers } from "./peers.js";
import { Site } from "./site.js";

/** @import { Options } from "./options.js" */
/** @import { Row, Table } from "./report.js" */

export class Bench {
  /** @type {string[]} */
  failures = [];
  #files = 0;

  /**
   * @param {Options} options
   * @param {{ site: string, binary: string, python: string }} tools
   * @param {string} folder For scratch files.
   */
  static async start(options, { site: built, binary, python }, folder) {
    const peers = new Peers(python, [folder, options.threads.join(), String(options.patience)]);
    const site = await Site.serve(built);
    return new Bench(options, folder, site, await Browser.launch(site), new Command(binary), peers);
  }

  /**
   * @param {Options} options
   * @param {string} folder
   * @param {Site} site
   * @param {Browser} browser
   * @param {Command} command
   * @param {Peers} peers
   */
  constructor(options, folder, site, browser, command, peers) {
    this.options = options;
    this.folder = folder;
    this.site = site;
    this.browser = browser;
    this.command = command;
    this.peers = peers;
  }

  /**
   * The path of an input, by its name or by that of a file to generate.
   * @param {string} name
   */
  async input(name) {
    const file = INPUTS[name] ?? name;
    const isGenerated = file === basename(file);
    const path = join(isGenerated ? this.folder : root, file);
    if (existsSync(path)) return path;
    if (!isGenerated) throw new Absent(`${basename(file)} is absent`);
    await this.peers.ask("generate", { path });
    return path;
  }

  /**
   * A new path for a scratch file.
   * @param {string} extension
   */
  scratch(extension) {
    return join(this.folder, `answer${++this.#files}.${extension}`);
  }

  /**
   * The rows of some measurements, taken one after another. One that cannot be taken gives a row that says why.
   * @param {Record<string, () => Promise<Row[]>>} measurements
   */
  async rows(measurements) {
    /** @type {Row[]} */
    const rows = [];
    for (const [name, measure] of Object.entries(measurements)) {
      console.error(`  ${name}`);
      try {
        rows.push(...(await measure()));
      } catch (error) {
        const [reason] = String(error instanceof Error ? error.message : error).split("\n");
        if (!(error instanceof Absent)) {
          console.error(error);
          this.failures.push(`${name}: ${reason}`);
        }
        rows.push([name, error instanceof Absent ? `skipped: ${reason}` : `**FAILED**: ${reason}`]);
      }
    }
    return rows;
  }

  /** @returns {Promise<Table>} */
  async machine() {
    const memory = `${Math.round(totalmem() / 2 ** 30)} GB`;
    return {
      header: ["Measured with", "Version"],
      rows: [
        ["Machine", `${cpus()[0]?.model}, ${cpus().length} cores, ${memory}; ${type()} ${release()}`],
        [
          "LSEK",
          [output(this.command.binary, "--version"), output("rustc", "--version")].filter(Boolean).join(", "),
        ],
        ["Browser", `Chromium ${this.browser.version}, headless, without a GPU`],
        ["Peers", await this.peers.ask("versions")],
      ],
    };
  }

  async close() {
    this.peers.close();
    await this.browser.close();
    this.site.close();
  }
}
