import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { findChromium } from "../../scripts/lib/tools.js";
import { installProbe } from "./probe.js";
import { Tab } from "./tab.js";

/** @import { Site } from "./site.js" */

const TIMEOUT_MILLISECONDS = 180_000;
/** The round trip of a limited network. */
const LATENCY_MILLISECONDS = 20;

/** Chromium, with one tab at a time. */
export class Browser {
  #chromium;
  #session;
  #site;

  /**
   * @param {Site} site
   * @param {string[]} args
   */
  static async launch(site, args = []) {
    const launched = await chromium.launch({ executablePath: findChromium(), args });
    return new Browser(site, launched, await launched.newBrowserCDPSession());
  }

  /**
   * @param {Site} site
   * @param {import("@playwright/test").Browser} launched
   * @param {import("@playwright/test").CDPSession} session
   */
  constructor(site, launched, session) {
    this.#site = site;
    this.#chromium = launched;
    this.#session = session;
    this.version = launched.version();
  }

  /**
   * Opens the page with some link settings, in a profile that has nothing cached or compiled.
   * @template T
   * @param {Record<string, string>} link
   * @param {(tab: Tab) => Promise<T>} use
   * @param {number} [bitsPerSecond] A limit on the speed of the network.
   */
  async inFreshTab(link, use, bitsPerSecond) {
    const context = await this.#chromium.newContext({
      viewport: { width: 1440, height: 900 },
      serviceWorkers: "block",
    });
    // A frozen page would never answer.
    const watchdog = setTimeout(
      () => context.close({ reason: "the page took too long" }),
      TIMEOUT_MILLISECONDS,
    );
    try {
      await context.addInitScript(installProbe);
      const tab = new Tab(await context.newPage());
      if (bitsPerSecond) {
        const network = await context.newCDPSession(tab.page);
        await network.send("Network.enable");
        await network.send("Network.emulateNetworkConditions", {
          offline: false,
          latency: LATENCY_MILLISECONDS,
          downloadThroughput: bitsPerSecond / 8,
          uploadThroughput: -1,
        });
      }
      await tab.open(`${this.#site.url}#${new URLSearchParams(link)}`);
      return await use(tab);
    } finally {
      clearTimeout(watchdog);
      await context.close();
    }
  }

  async #renderers() {
    const { processInfo } = await this.#session.send("SystemInfo.getProcessInfo");
    return processInfo.filter(({ type }) => type === "renderer");
  }

  /** The tab's process, which holds its workers too. Chromium's spare ones have done next to nothing. */
  async #tabProcess() {
    return (await this.#renderers()).reduce((busiest, next) =>
      next.cpuTime > busiest.cpuTime ? next : busiest,
    );
  }

  /** The processor time that the tab has used, in milliseconds. */
  async processorTime() {
    return 1000 * (await this.#tabProcess()).cpuTime;
  }

  /** The tab's resident memory, now and at its peak, in megabytes. It needs Linux. */
  async memory() {
    const status = readFileSync(`/proc/${(await this.#tabProcess()).id}/status`, "utf8");
    /** @param {string} field */
    const megabytes = (field) => Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status)?.[1]) / 1024;
    return { now: megabytes("VmRSS"), peak: megabytes("VmHWM") };
  }

  close() {
    return this.#chromium.close();
  }
}
