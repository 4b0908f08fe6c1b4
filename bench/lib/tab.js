/** @import { Locator, Page } from "@playwright/test" */
/** @import { Measures } from "./probe.js" */

/** @typedef {{ measures: Measures, longestTask: number }} Run */

/** The page, driven as a visitor would. */
export class Tab {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  /** @param {string} url */
  async open(url) {
    await this.page.goto(url);
    await this.idle();
  }

  idle() {
    return this.page.evaluate(() => probe.idle());
  }

  /** @param {string} name */
  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** @param {string} name */
  figure(name) {
    return this.page.getByRole("application", { name, exact: true });
  }

  /**
   * Opens a file, and waits until the page has recorded a measure.
   * @param {string} path
   * @param {string} measure
   */
  async drop(path, measure) {
    await this.page.evaluate(() => probe.reset());
    await this.page.locator("input[type=file]").first().setInputFiles(path);
    await this.measured(measure);
  }

  /** Removes the dataset on view if it is not a sample, so that the same files open with no scores kept. */
  async removeOwnData() {
    if (!(await this.page.getByLabel("Dataset").inputValue()).startsWith("file:")) return;
    await this.button("About this data").click();
    await this.button("Remove from this browser").click();
    await this.idle();
  }

  /** @param {string} name */
  measured(name) {
    return this.page.evaluate((wanted) => probe.measured(wanted), name);
  }

  /** @returns {Promise<Run>} */
  record() {
    return this.page.evaluate(() => probe.record());
  }

  /**
   * Opens graphs, and waits for all that Explore shows of them.
   * @param {string} path
   */
  async explore(path) {
    await this.drop(path, "kpca");
    await this.idle();
    return this.record();
  }

  /**
   * Opens prices, waits for the two default curves, and cancels the twelve that the page goes on to.
   * @param {string} path
   */
  async market(path) {
    await this.drop(path, "market");
    await this.page.evaluate(async () => {
      await probe.painted();
      const cancel = () => document.querySelector("progress + button");
      await probe.until(() => cancel() ?? document.querySelector("main[aria-busy=false]"));
      cancel()?.dispatchEvent(new MouseEvent("click"));
      await probe.idle();
    });
    return this.record();
  }

  /**
   * Clicks, and gives the milliseconds until the page is idle and drawn.
   * @param {Locator} control
   */
  press(control) {
    return control.evaluate(async (/** @type {HTMLElement} */ element) => {
      const start = performance.now();
      element.click();
      await probe.painted();
      await probe.idle();
      return performance.now() - start;
    });
  }

  /**
   * Saves something from the Export menu, such as "Counts as CSV", and gives the milliseconds to make it.
   * @param {string} what
   * @param {string} file
   */
  async save(what, file) {
    await this.button("Export").dispatchEvent("click");
    const [download, milliseconds] = await Promise.all([
      this.page.waitForEvent("download", { timeout: 0 }),
      this.press(this.button(what)),
    ]);
    await download.saveAs(file);
    await this.page.keyboard.press("Escape");
    return milliseconds;
  }
}

/**
 * The milliseconds of a run from the start of one measure to the end of another.
 * @param {Run} run
 * @param {string} first
 */
export function span({ measures }, first, last = first) {
  return measures[last].end - measures[first].start;
}
