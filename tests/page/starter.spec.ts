// The opening picture comes from the starter module, and the main module takes over when it arrives.
import type { Page } from "@playwright/test";
import { drop, expect, exported, idle, open, pane, test } from "./helpers";

const MAIN = "**/lsek_bg-*.wasm";

/** Holds back the main module until the function that it gives is called. */
async function holdBack(page: Page) {
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(MAIN, (route) => released.then(() => route.continue()));
  return release;
}

const depth = (page: Page) => page.getByRole("slider", { name: "Well depth" });

test("MUTAG can be explored before the main module arrives", async ({ page }) => {
  const release = await holdBack(page);
  await open(page);
  await expect(pane(page, "kpca")).toContainText("166 distinct vectors");
  const neighbour = pane(page, "neighbours").getByRole("button").first();
  const name = (await neighbour.getAttribute("aria-label"))?.split(",")[0] ?? "";
  await neighbour.click();
  await idle(page);
  await expect(page).toHaveURL(new RegExp(`graph=${name.replace("Graph ", "")}\\b`));

  await depth(page).fill("1");
  await expect(page.getByText("Loading the rest of the page")).toBeVisible();
  release();
  await idle(page);
  const afterWaiting = await exported(page, "Coordinates as CSV");
  await page.goto("about:blank");
  await open(page, "#depth=1");
  expect(String(afterWaiting)).toBe(String(await exported(page, "Coordinates as CSV")));
});

test("a file, a view and an export that come too early wait for it", async ({ page }) => {
  const early = [
    async () => {
      await drop(page, "www/samples/Cuneiform.zip");
      await expect(page.getByText("Cuneiform 267 graphs")).toBeVisible();
    },
    async () => {
      await page.getByRole("link", { name: "Learn" }).click();
      await expect(page.locator("main canvas").first()).toBeVisible();
    },
    async () => expect(String(await exported(page, "Kernel PCA as SVG"))).toContain("</svg>"),
  ];
  for (const act of early) {
    const release = await holdBack(page);
    await page.goto("about:blank");
    await open(page);
    const acting = act();
    await expect(page.locator("progress")).toBeVisible();
    release();
    await acting;
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
});

test("a main module that cannot be fetched is reported, and fetched again", async ({ page }) => {
  await page.route(MAIN, (route) => route.abort());
  await open(page);
  await depth(page).fill("1");
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await page.unroute(MAIN);
  await depth(page).fill("2");
  await idle(page);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a link with settings fetches no starter", async ({ page }) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await open(page, "#view=explore&data=mutag&method=wl");
  expect(fetched.filter((url) => /(starter|lsek)_bg/.test(url))).toEqual([
    expect.stringContaining("lsek_bg"),
  ]);
});
