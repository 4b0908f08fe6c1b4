import type { Page } from "@playwright/test";
import { drop, expect, exported, idle, inLink, open, outsideData, pane, rowsOf, test } from "./helpers";

const SAMPLE = "#view=market&data=nyse23";

const timeline = (page: Page) => page.getByRole("application", { name: "Timeline" });
const dayTitle = (page: Page) => pane(page, "day").getByRole("heading");
const shocks = (page: Page) => page.getByRole("list", { name: "Largest shocks" }).getByRole("button");

/** Drags across the timeline, between shares of its width, at a share of its height. */
async function drag(page: Page, from: number, to: number, down = 0.3) {
  const { x, y, width, height } = (await timeline(page).boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
  await page.mouse.move(x + from * width, y + down * height);
  await page.mouse.down();
  await page.mouse.move(x + to * width, y + down * height, { steps: 6 });
  await page.mouse.up();
}

/** A wide table of prices that wander. */
function prices(tickers: string[], days: number) {
  const row = (day: number) => [
    new Date(Date.UTC(2020, 0, 1 + day)).toJSON().slice(0, 10),
    ...tickers.map((_, stock) => (100 + 9 * Math.sin((day + 1) ** 2 * (stock + 1.37))).toFixed(3)),
  ];
  return [["date", ...tickers], ...Array.from({ length: days }, (_, day) => row(day))].join("\n");
}

test("the sample opens on Black Monday, with the check values in its exports", async ({ page }) => {
  await open(page, SAMPLE);
  await expect(dayTitle(page)).toHaveText("19 Oct 1987");
  await expect(pane(page, "day")).toContainText("23 stocks, 220 edges");
  await expect(pane(page, "day")).toContainText("4,098 occurrences");
  await expect(pane(page, "timeline")).toContainText("reaches 0.683");
  await expect(shocks(page).first()).toContainText("19 Oct 1987 Black Monday");
  await expect(pane(page, "path")).toContainText(/90 days.*arrives on 19 Oct 1987/);
  expect(await page.evaluate(() => performance.getEntriesByName("market").length)).toBe(1);

  const curves = rowsOf(await exported(page, "Curves as CSV"));
  expect(curves[0]).toEqual(["date", "edges", "von_neumann", "shock", "triangle"]);
  expect(curves).toHaveLength(6403);
  const monday = curves.find(([date]) => date === "1987-10-19")?.map(Number) ?? [];
  expect(monday[2]).toBeCloseTo(3.087894, 5);
  expect(monday[4]).toBeCloseTo(101190.829, 2);

  const twelve = rowsOf(await exported(page, "Twelve shapes as CSV"));
  expect(twelve.at(-1)?.filter(Boolean)).toHaveLength(16);
  expect(rowsOf(await exported(page, "Edges of 1987-10-19 as CSV"))).toHaveLength(221);
  const stocks = rowsOf(await exported(page, "Stocks of 1987-10-19 as CSV")).slice(1);
  expect(stocks.reduce((sum, row) => sum + Number(row[3]), 0)).toBe(4098);
  expect(rowsOf(await exported(page, "Shocks and peaks as CSV"))[1]?.slice(0, 3)).toEqual([
    "shock",
    "1",
    "1987-10-19",
  ]);
  const svg = String(await exported(page, "Timeline as SVG"));
  for (const name of ["Black Monday", "Asian crisis", "Lehman"]) expect(svg).toContain(name);
  const path = String(await exported(page, "Kernel PCA of the days as SVG"));
  for (const date of ["19 Oct 1987", "16 Oct 1987"]) expect(path).toContain(date);
});

test("the day, the brush, the zoom and a user's event come back from the link", async ({ page }) => {
  await open(page, SAMPLE);
  await drag(page, 0.4, 0.6, 0.91);
  await drag(page, 0.3, 0.5);
  await page.getByRole("button", { name: "Brush", exact: true }).click();
  await drag(page, 0.6, 0.7);
  await page.getByText("Add an event").click();
  await page.locator(".events").getByLabel("Name").fill("<b>Rate: cut</b>");
  await page.locator(".events").getByLabel("Day").fill("1996-01-31");
  await page.getByRole("button", { name: "Add to the timeline" }).click();
  await expect.poll(() => inLink(page, "events")).toBe("1996-01-31:<b>Rate: cut</b>");
  expect(inLink(page, "span")).toMatch(/^199[34]-.*,(1999|2000)-/);
  expect(inLink(page, "day")).toMatch(/^199[67]-/);
  expect(inLink(page, "brush")).toMatch(/^199[78]-.*,199[78]-/);
  await idle(page);
  const before = String(await exported(page, "Timeline as SVG"));
  expect(before).toContain("&lt;b&gt;Rate: cut");

  await page.reload();
  await idle(page);
  expect(String(await exported(page, "Timeline as SVG"))).toBe(before);
});

test("keys, the lists and Play move through the days", async ({ page }) => {
  await open(page, SAMPLE);
  await timeline(page).press("ArrowLeft");
  await expect(dayTitle(page)).toHaveText("16 Oct 1987");
  await expect(pane(page, "day")).toContainText("77 edges");
  await timeline(page).press("+");
  await expect.poll(() => inLink(page, "span")).not.toBeNull();

  const second = String(await shocks(page).nth(1).locator("time").textContent());
  await shocks(page).nth(1).click();
  await expect(dayTitle(page)).toHaveText(second);
  await expect(pane(page, "path")).not.toContainText("19 Oct 1987");
  await expect(pane(page, "path")).toContainText("90 days");
  await shocks(page).first().click();
  await expect.poll(() => inLink(page, "brush")).toBe("1987-08-17,1987-12-22");

  await pane(page, "day").getByLabel("Day", { exact: true }).fill("2001-09-11");
  await expect(dayTitle(page)).toHaveText("17 Sep 2001");
  await page.getByRole("button", { name: "Play" }).click();
  await expect(dayTitle(page)).toContainText("Oct 2001");
  await page.getByRole("button", { name: "Pause" }).click();
});

test("a day shows its matrix, and the occurrences at one stock", async ({ page }) => {
  await open(page, `${SAMPLE}&lit=clique4`);
  await expect(pane(page, "day")).toContainText("24,276 occurrences");
  const first = page.getByRole("group", { name: "Stocks that root most" }).getByRole("button").first();
  const [ticker, count] = String(await first.textContent()).split(/ \(|\)/);
  await first.click();
  await page.getByRole("button", { name: "Next occurrence" }).click();
  await expect(pane(page, "day")).toContainText(`rooted at ${ticker}occurrence 1 of ${count}`);

  await page.getByRole("button", { name: "Matrix", exact: true }).click();
  await idle(page);
  const cells = rowsOf(await exported(page, "Correlation matrix as CSV")).slice(1);
  expect(cells.flat().filter((cell) => Number(cell) >= 0.683)).toHaveLength(23 + 2 * 220);
});

test("too little data says what is missing, and a shape that never occurs says why", async ({ page }) => {
  await open(page, SAMPLE);
  await drop(page, { "one.csv": prices(["AAA"], 60) });
  await expect(page.getByRole("alert")).toContainText(/at least (3|three) stocks/);
  await drop(page, { "short.csv": prices(["AAA", "BBB", "CCC", "DDD"], 20) });
  await expect(page.getByRole("alert")).toContainText("a window of at most 19");

  await page.getByRole("textbox", { name: "Window" }).fill("15");
  await page.keyboard.press("Enter");
  await expect(pane(page, "timeline")).toContainText(
    /No day's network holds a triangle.*edge count is shown/,
  );
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(String(await exported(page, "Timeline as SVG"))).toContain("Edges");
  await expect(page.getByLabel("Edge count")).toBeChecked();
  await expect(page.getByLabel("Edge count")).toBeDisabled();
  const edges = rowsOf(await exported(page, "Curves as CSV"))
    .slice(1)
    .map((row) => Number(row[1]));
  expect(edges.at(-1)).toBeLessThan(Math.max(...edges));
  await expect(pane(page, "day")).toContainText(`4 stocks, ${Math.max(...edges)} edge`);
});

test("the simulated market says that it is, and its planted crises lead the shocks", async ({ page }) => {
  await page.goto("./#view=market&data=simulated");
  const known = pane(page, "timeline").getByText("This market is simulated");
  const assertPlantedLead = async () => {
    await expect(shocks(page).first()).toBeVisible({ timeout: 60_000 });
    for (let rank = 0; rank < 5; rank++) {
      await expect(shocks(page).nth(rank)).toContainText("Planted crisis");
      await expect(known).toContainText(String(await shocks(page).nth(rank).locator("time").textContent()));
    }
  };
  await assertPlantedLead();
  await expect(pane(page, "day")).toContainText("347 simulated stocks");

  const first = String(await known.textContent());
  await page.getByRole("textbox", { name: "Seed" }).fill("2");
  await page.keyboard.press("Enter");
  await expect(known).not.toHaveText(first, { timeout: 60_000 });
  await assertPlantedLead();
});

test("347 stocks are drawn before their curves are whole, and can be stopped and finished", async ({
  page,
}) => {
  await open(page);
  const file = outsideData("prices/nyse347_1986_2011.csv.gz");
  await page.locator("input[type=file]").first().setInputFiles(file);
  await expect(pane(page, "day")).toContainText("347 stocks, 41,277 edges", { timeout: 60_000 });
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(pane(page, "timeline")).toContainText("stopped before the end");
  await page.getByRole("button", { name: "Export", exact: true }).click();
  await expect(page.getByRole("dialog")).toContainText("More figures appear here");
  await expect(page.getByRole("button", { name: "Timeline as CSV" })).toHaveCount(0);
  await page.keyboard.press("Escape");

  const curves = rowsOf(await exported(page, "Curves as CSV"));
  expect(curves.filter((row) => row.every(Boolean))).toHaveLength(6318);
  expect(Number(curves.find(([date]) => date === "1987-10-19")?.[2])).toBeCloseTo(5.743036, 4);
});

test("files with gaps, and those of yfinance, work when dropped", async ({ page }) => {
  await open(page);
  await drop(page, outsideData("formats/yfinance_multi_ticker.csv"));
  const peaks = page.getByRole("list", { name: "Highest peaks" }).getByRole("button");
  await expect(peaks.first()).toContainText("Mar 2020");
  await drop(page, outsideData("prices/us_with_gaps_2000_2003.csv.gz"));
  await expect(pane(page, "day")).toContainText("with missing or flat prices");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a note says when most days' networks have no edge", async ({ page }) => {
  await open(page, "#data=nyse23");
  await expect(page.getByText("networks have no edge")).toHaveCount(0);
  await open(page, "#data=nyse23&share=0.01");
  await expect(page.getByText("4,298 of the 6,402 networks have no edge")).toBeVisible();
});
