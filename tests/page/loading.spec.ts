import { drop, expect, idle, open, pane, test } from "./helpers";

const MAIN = "**/lsek_bg-*.wasm";
const SMILES = { "two.smi": "CCO\nCCN\n" };

test("the frame and its progress stand until the main module arrives", async ({ page }) => {
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(MAIN, (route) => released.then(() => route.continue()));
  await page.goto("./", { waitUntil: "commit" });
  await expect(page.getByRole("heading", { name: "LSEK" })).toBeVisible();
  await expect(page.getByRole("progressbar", { name: "Loading" })).toBeVisible();
  await expect(page.locator("main")).toHaveAttribute("aria-busy", "true");
  release();
  await expect(pane(page, "kpca")).toContainText("166 distinct vectors");
  await expect(page.getByRole("progressbar", { name: "Loading" })).toHaveCount(0);
});

test("a main module that cannot be fetched shows its error", async ({ page }) => {
  await page.route(MAIN, (route) => route.fulfill({ status: 503 }));
  await page.goto("./", { waitUntil: "commit" });
  await expect(page.getByRole("alert")).toContainText("could not be loaded (503)");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await idle(page);
});

for (const [hash, id, words] of [
  ["", "kpca", "188 graphs"],
  ["#data=nyse23", "day", "19 Oct 1987"],
  ["#view=learn&section=kpca", "map", "166 distinct vectors"],
]) {
  test(`a sample that cannot be fetched shows its error, and Resume fetches it: ${id}`, async ({ page }) => {
    await page.route("**/*.pack", (route) => route.abort());
    await open(page, hash);
    await expect(page.getByRole("alert")).toContainText("could not be loaded (no network)");
    await idle(page);
    await page.unroute("**/*.pack");
    await page.getByRole("button", { name: "Resume" }).click();
    await expect(pane(page, id)).toContainText(words);
  });
}

test("a reader that cannot be fetched shows its error, and the next drop fetches it", async ({ page }) => {
  await open(page);
  await page.route("**/*.wasm", (route) => route.abort());
  await drop(page, SMILES);
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await expect(pane(page, "kpca")).toContainText("188 graphs");
  await page.unroute("**/*.wasm");
  await drop(page, SMILES);
  await expect(pane(page, "graph")).toContainText("of 2");
});

for (const [hash, sample] of [
  ["#method=wl", "MUTAG"],
  ["#data=cuneiform", "Cuneiform"],
  ["#data=nyse23", "nyse23"],
]) {
  test(`a link to ${sample} fetches one module and one sample, and then rests`, async ({ page }) => {
    const fetched: string[] = [];
    page.on("request", (request) => fetched.push(request.url()));
    await open(page, hash);
    const measures = () => page.evaluate(() => performance.getEntriesByType("measure").length);
    const before = await measures();
    await page.waitForTimeout(500);
    expect(fetched.filter((url) => /\.(wasm|pack|zip|csv)$/.test(url))).toEqual([
      expect.stringContaining("lsek_bg"),
      expect.stringMatching(new RegExp(`${sample}.*pack`)),
    ]);
    expect(await measures()).toBe(before);
  });
}
