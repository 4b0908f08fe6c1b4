// How the page feels.
import { duration, judged, longestTask, rounded } from "../lib/report.js";
import { median } from "../lib/timing.js";

/** @import { Locator } from "@playwright/test" */
/** @import { Bench } from "../lib/bench.js" */
/** @import { Row, Table } from "../lib/report.js" */
/** @import { Tab } from "../lib/tab.js" */

const OPENINGS = 3;
const BITS_PER_SECOND = 20e6;
const LINKS = [
  "data=mutag",
  "data=cuneiform",
  "data=nyse23",
  "data=simulated",
  "view=classify",
  "view=learn",
];
const DRAG_MILLISECONDS = 2000;
/** A display's 60 frames a second, less one that may be cut off at either end. */
const LEAST_FRAMES = 59;
const GLANCE_MILLISECONDS = 40;

/**
 * @param {string} what
 * @param {number} milliseconds
 * @param {number} most
 */
const within = (what, milliseconds, most) => [
  what,
  judged(duration(milliseconds), milliseconds <= most),
  duration(most),
];

/** @param {Tab} tab */
async function opening(tab) {
  const picture = await tab.page.evaluate(async () => {
    const at = await probe.firstPicture;
    const fetched = performance.getEntriesByType("resource").filter(({ startTime }) => startTime < at);
    return { at, urls: [location.href, ...fetched.map(({ name }) => name)] };
  });
  return { ...(await tab.record()), ...picture };
}

/**
 * @param {Bench} bench
 * @param {string} link
 */
async function firstPicture(bench, link) {
  const settings = Object.fromEntries(new URLSearchParams(link));
  const openings = [];
  while (openings.length < OPENINGS)
    openings.push(await bench.browser.inFreshTab(settings, opening, BITS_PER_SECOND));
  const own = [...new Set(openings[0].urls)].filter((url) => url.startsWith(bench.site.url));
  const kilobytes = own.reduce((sum, url) => sum + bench.site.compressedBytes(url), 0) / 1000;
  return [
    within(`First picture of \`#${link}\`, at 20 Mbit/s`, median(openings.map(({ at }) => at)), 1500),
    ["Fetched for it, gzipped", judged(`${rounded(kilobytes)} KB`, kilobytes <= 1300), "1,300 KB"],
    ["Longest task meanwhile", longestTask(openings), "100 ms"],
  ];
}

/** @param {Tab} tab */
async function slider(tab) {
  const times = [];
  await tab.press(tab.button("Settings"));
  for (let depth = 1; depth < 12; depth++) {
    const control = tab.page.getByRole("slider", { name: "Well depth" });
    const time = await control.evaluate(async (/** @type {HTMLInputElement} */ input, value) => {
      probe.reset();
      const start = performance.now();
      input.value = value;
      input.dispatchEvent(new Event("input", { bubbles: true }));
      await probe.measured("kpca");
      await probe.until(() => document.querySelector("[data-pane=kpca]:not([data-stale])"));
      const end = await probe.painted();
      await probe.idle();
      return end - start;
    }, String(depth));
    times.push(time);
  }
  await tab.press(tab.button("Settings"));
  return [within("Slider to new picture, MUTAG", median(times), 50)];
}

/**
 * Drags across a figure with one move a frame, and counts the frames and the changes of the panes' headings.
 * @param {Tab} tab
 * @param {Locator} figure
 */
async function drag(tab, figure) {
  const pixels = () => figure.evaluate((/** @type {HTMLCanvasElement} */ canvas) => canvas.toDataURL());
  await figure.hover({ position: { x: 100, y: 100 } });
  await tab.page.mouse.down();
  const before = await pixels();
  const rates = await figure.evaluate(async (canvas, milliseconds) => {
    const { left, top, width } = canvas.getBoundingClientRect();
    const headings = new Set();
    const start = await new Promise(requestAnimationFrame);
    let [frames, elapsed] = [0, 0];
    for (; elapsed < milliseconds; frames++) {
      const at = { clientX: left + 100 + (0.7 * width * elapsed) / milliseconds, clientY: top + 100 };
      canvas.dispatchEvent(new PointerEvent("pointermove", { ...at, pointerId: 1, buttons: 1 }));
      elapsed = (await new Promise(requestAnimationFrame)) - start;
      headings.add([...document.querySelectorAll("h2")].map(({ textContent }) => textContent).join());
    }
    return { frames: (1000 * frames) / elapsed, headings: (1000 * (headings.size - 1)) / elapsed };
  }, DRAG_MILLISECONDS);
  if ((await pixels()) === before) throw new Error("the drag did not change the figure");
  await tab.page.mouse.up();
  return rates;
}

/**
 * @param {string} what
 * @param {number} frames
 */
const smooth = (what, frames) => [
  what,
  judged(`${Math.round(frames)} frames/s`, frames >= LEAST_FRAMES),
  "60",
];

/**
 * @param {Bench} bench
 * @param {Tab} tab
 */
async function turning(bench, tab) {
  await tab.explore(await bench.input("NCI1"));
  return [smooth("Turning NCI1's 4,110 points", (await drag(tab, tab.figure("Kernel PCA"))).frames)];
}

/**
 * @param {Bench} bench
 * @param {Tab} tab
 */
async function scrubbing(bench, tab) {
  await tab.market(await bench.input("347-stocks"));
  const { frames, headings } = await drag(tab, tab.figure("Timeline"));
  return [
    smooth("Scrubbing 6,317 days of 347 stocks", frames),
    ["Days' networks drawn meanwhile", `${rounded(headings)} a second`, "–"],
  ];
}

/**
 * Cancels a job that every worker is busy with.
 * @param {Bench} bench
 * @param {Tab} tab
 * @returns {Promise<Row[]>}
 */
async function cancelling(bench, tab) {
  await tab.drop(await bench.input("prices-1000-1000.csv"), "triangle");
  const start = await tab.button("Cancel").evaluate((/** @type {HTMLElement} */ button) => {
    const now = performance.now();
    button.click();
    return now;
  });
  const since = () => tab.page.evaluate((then) => performance.now() - then, start);
  await tab.idle();
  const shown = await since();
  await tab.button("Resume").first().waitFor();

  let [stopped, used] = [0, Infinity];
  while (used > GLANCE_MILLISECONDS / 4) {
    stopped = await since();
    const before = await bench.browser.processorTime();
    await tab.page.waitForTimeout(GLANCE_MILLISECONDS);
    used = (await bench.browser.processorTime()) - before;
  }
  return [
    within("Cancel to an idle page, 1,000 stocks", shown, 200),
    within("Cancel to an idle processor", stopped, 200),
  ];
}

/**
 * @param {Bench} bench
 * @returns {Promise<Table>}
 */
export async function budgets(bench) {
  /** @param {(bench: Bench, tab: Tab) => Promise<Row[]>} measure */
  const inTab = (measure) => () => bench.browser.inFreshTab({}, (tab) => measure(bench, tab));
  return {
    header: ["What", "Measured", "Budget"],
    rows: await bench.rows({
      ...Object.fromEntries(
        LINKS.map((link) => [`First picture of #${link}`, () => firstPicture(bench, link)]),
      ),
      Slider: () => bench.browser.inFreshTab({}, slider),
      Turning: inTab(turning),
      Scrubbing: inTab(scrubbing),
      Cancel: inTab(cancelling),
    }),
  };
}
