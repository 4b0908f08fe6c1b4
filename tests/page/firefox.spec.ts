// The main job in a stock Firefox. Playwright drives only its own build, so Puppeteer does, over WebDriver BiDi.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import { type Page, launch } from "puppeteer-core";
import { findFirefox } from "../../scripts/lib/tools.js";

/** Beyond what Puppeteer switches off. With no name lookups, only the test's own server can be reached. */
const QUIET = {
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "app.normandy.enabled": false,
  "app.update.auto": false,
  "browser.region.network.url": "",
  "dom.push.connection.enabled": false,
  "extensions.blocklist.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "toolkit.telemetry.enabled": false,
  "toolkit.telemetry.unified": false,
};
/** Puppeteer relaxes this, which would make running from a disk easier than it is for users. */
const AS_SHIPPED = { "security.fileuri.strict_origin_policy": true };

const test = base.extend<{ firefox: Page }>({
  firefox: async ({ viewport }, use) => {
    const browser = await launch({
      browser: "firefox",
      executablePath: findFirefox(),
      extraPrefsFirefox: { ...QUIET, ...AS_SHIPPED },
      defaultViewport: viewport,
      // A release build heeds the setting for its settings server only with this.
      env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
      timeout: 90_000,
    });
    const [page, errors] = [await browser.newPage(), []];
    page.on("pageerror", (error) => errors.push(error));
    await use(page);
    await browser.close();
    expect(errors).toEqual([]);
  },
});

if (!findFirefox()) console.error("skipped: there is no Firefox on the PATH or in LSEK_FIREFOX");
test.skip(!findFirefox(), "there is no Firefox");

const click = (page: Page, selector: string) => page.locator(selector).click();

async function expectIn(page: Page, pane: string, words: RegExp) {
  const text = (id: string) =>
    document.querySelector(`[aria-busy="false"] [data-pane="${id}"]`)?.textContent ?? "";
  await expect.poll(() => page.evaluate(text, pane), { timeout: 60_000 }).toMatch(words);
}

function coloursOn(canvas: HTMLCanvasElement) {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size;
}

test("in Firefox: explore, classify, the market, the article and one's own file", async ({
  firefox: page,
  baseURL,
}) => {
  await page.goto(baseURL);
  await click(page, "#tab-formula");
  await expectIn(page, "formula", /1,061\.51/);
  await expectIn(page, "kpca", /166 distinct/);
  await expect.poll(() => page.$eval(".pane-kpca canvas", coloursOn)).toBeGreaterThan(100);
  await click(page, '[aria-label="Next graph"]');
  await expectIn(page, "graph", /Graph 2/);
  await click(page, '[aria-label="Numbers: Kernel PCA"]');
  expect(await (await page.waitForSelector("dialog table")).evaluate((it) => it.textContent)).toContain(
    "−0.370615",
  );
  await page.keyboard.press("Escape");

  await click(page, 'nav [href="#view=classify"]');
  await expectIn(page, "scores", /press Run/);
  await click(page, ".run.primary");
  await expectIn(page, "scores", /8\d\.\d.*look closer/);

  await click(page, 'nav [href="#view=market"]');
  await expectIn(page, "day", /220 edges/);

  await click(page, 'nav [href="#view=learn"]');
  await click(page, 'article [href$="section=kernel"]');
  await expectIn(page, "pair", /=0\.61/);

  await (await page.$("input[type=file]")).uploadFile(resolve("www/samples/Cuneiform.zip"));
  await expectIn(page, "graph", /of 267/);
  expect(await page.$$('[role="alert"]')).toEqual([]);
});

test("in Firefox: lsek.html from a disk", async ({ firefox: page }) => {
  await page.goto(`${pathToFileURL(resolve("dist/lsek.html"))}#data=nyse23`);
  await expectIn(page, "day", /220 edges/);
});
