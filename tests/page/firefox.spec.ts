// The main job in a stock Firefox, over WebDriver BiDi.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { findFirefox } from "../../scripts/lib/tools.js";
import { drop, expect, idle, open, pane, test } from "./helpers";

/** Beyond what Playwright switches off. With no name lookups, only the test's own server can be reached. */
const QUIET = {
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "app.normandy.enabled": false,
  "app.update.auto": false,
  "browser.region.network.url": "",
  "dom.push.connection.enabled": false,
  "extensions.blocklist.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "toolkit.telemetry.enabled": false,
  "toolkit.telemetry.unified": false,
  "security.fileuri.strict_origin_policy": true,
};

if (!findFirefox()) console.error("skipped: there is no Firefox on the PATH or in LSEK_FIREFOX");
test.skip(!findFirefox(), "there is no Firefox");
test.use({
  browserName: "firefox",
  channel: "moz-firefox",
  // Firefox has no command to emulate one.
  colorScheme: null,
  launchOptions: {
    executablePath: findFirefox(),
    firefoxUserPrefs: QUIET,
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
  },
});

const inkOn = (canvas: HTMLCanvasElement) =>
  new Set(
    new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer),
  ).size;

test("explore, classify, the market, the article and one's own file", async ({ page }) => {
  await open(page);
  expect(await page.evaluate(() => navigator.userAgent)).toContain("Firefox");
  await expect(pane(page, "formula")).toContainText("1,061.51");
  await expect.poll(() => pane(page, "kpca").locator("canvas").evaluate(inkOn)).toBeGreaterThan(100);
  await page.getByRole("button", { name: "Next graph" }).click();
  await expect(pane(page, "graph")).toContainText("Graph 2");
  await page.getByRole("button", { name: "Numbers: Kernel PCA" }).press("Enter");
  await expect(page.getByRole("dialog").getByRole("row").nth(1)).toContainText("−0.370615");
  await page.keyboard.press("Escape");

  await page.getByRole("link", { name: "Classify", exact: true }).click();
  await page.getByRole("button", { name: /^Run/ }).first().click();
  await expect(pane(page, "scores")).toContainText(/8\d\.\d/);
  await idle(page);

  await page.getByRole("link", { name: "Market", exact: true }).click();
  await expect(pane(page, "day")).toContainText("220 edges");
  await idle(page);

  await page.getByRole("link", { name: "Learn", exact: true }).click();
  await pane(page, "pair").scrollIntoViewIfNeeded();
  await expect(pane(page, "pair").locator("math")).toContainText("0.61");

  await drop(page, { "three.csv": "smiles,class\nCCO,a\nc1ccccc1,b\nCC(C)N,a\n" });
  await expect(pane(page, "graph")).toContainText("of 3");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("lsek.html from a disk", async ({ page }) => {
  await page.goto(`${pathToFileURL(resolve("dist/lsek.html"))}#data=nyse23`);
  await idle(page);
  await expect(pane(page, "day")).toContainText("220 edges");
});
