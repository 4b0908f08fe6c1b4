import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { drop, expect, exported, idle, open, pane, test } from "./helpers";

async function reach(page: Page, id: string) {
  await pane(page, id).scrollIntoViewIfNeeded();
  await expect(pane(page, id).locator("canvas").first()).toBeVisible();
  await idle(page);
  return pane(page, id);
}

test("only the root's label tells the two isomers apart", async ({ page }) => {
  await open(page, "#view=learn");
  const rows = (await reach(page, "isomers")).locator("[data-counts]");
  await expect(rows).toHaveText([
    /star3\s*11same/,
    /wedge\s*66same/,
    /star3 at C01/,
    /star3 at N10/,
    /wedge at C64/,
    /wedge at N02/,
  ]);
});

test("the worked examples give the check values, whatever the visitor has open", async ({ page }) => {
  await open(page, "#depth=3&shapes=wedge&kernel=linear&method=wl&window=60&seed=5");
  await drop(page, { "three.csv": "smiles,class\nCCO,a\nc1ccccc1,b\nCC(C)N,a\n" });
  const before = page.url();
  await page.getByRole("link", { name: "Learn" }).click();

  const counts = await reach(page, "counts");
  await expect(counts).toContainText("18 occurrences");
  await counts.getByRole("button", { name: "wedge at C: 48, 817.8" }).click();
  await counts.getByRole("button", { name: "Next occurrence" }).click();
  await expect(counts).toContainText("occurrence 1 of 48");

  const well = await reach(page, "well");
  await expect(well).toContainText(/12\.102.*1,061\.51/);
  await well.getByRole("slider", { name: "Well depth" }).fill("1");
  await expect(well).toContainText("2.5953");

  await expect((await reach(page, "pair")).locator("math")).toHaveText("K=exp(−0.083×5.949)=0.61");
  await expect(await reach(page, "map")).toContainText("166 distinct vectors");

  const market = await reach(page, "market");
  await expect(market).toContainText("220 edges");
  await market.getByRole("button", { name: "Friday" }).click();
  await expect(market).toContainText("77 edges");

  await page.getByRole("link", { name: "Explore", exact: true }).click();
  await expect(pane(page, "graph")).toContainText("of 3");
  await expect(page).toHaveURL(before);
});

test("what the article says of the penalty C is what its figure shows at every step", async ({ page }) => {
  await open(page, "#view=learn&section=svm&learn-cost=0.3");
  const figure = await reach(page, "margin");
  const steps: { seen: number; unseen: number; support: number }[] = [];
  for (let step = 0; step < 8; step++) {
    if (step > 0) await figure.getByRole("slider").press("ArrowRight");
    await idle(page);
    const cells = await figure
      .getByRole("row", { name: /Whole kernel/ })
      .locator("td")
      .allInnerTexts();
    const [seen, unseen] = cells.map((text) => Math.round(parseFloat(text)));
    steps.push({ seen, unseen, support: parseInt(await figure.locator(".result").innerText()) });
  }
  await expect(figure.getByRole("slider")).toHaveAttribute("aria-valuetext", "1000");
  const seen = steps.map((step) => step.seen);
  const wavering = steps.slice(0, -1).map((step) => step.unseen);
  expect(seen).toEqual(seen.toSorted());
  expect(steps.at(-1).support).toBeLessThan(steps[0].support);
  const section = page.locator('[data-section="svm"]');
  await expect(section).toContainText(`climbs from ${seen[0]}% to ${seen.at(-1)}%`);
  await expect(section).toContainText(
    `between ${Math.min(...wavering)}% and ${Math.max(...wavering)}%, and at 1000 drops to ${steps.at(-1).unseen}%`,
  );
});

test("a lift makes a straight border possible", async ({ page }) => {
  await open(page, "#view=learn&section=trick");
  const figure = await reach(page, "lift");
  await expect(figure).toContainText("one straight line separates them");
  await figure.getByRole("slider").press("Home");
  await expect(figure).toContainText("no single cut");
  expect(String(await exported(page, "Points lifted onto a parabola as SVG"))).not.toContain("border");
});

test("refinement tells a path from a star, but in no round a ring from two triangles", async ({ page }) => {
  await open(page, "#view=learn&section=refinement");
  const figure = await reach(page, "refinement");
  await expect(figure).toContainText("colours differ");
  await figure.getByRole("button", { name: "Ring and triangles" }).click();
  await figure.getByRole("slider").press("End");
  await expect(figure.getByRole("list", { name: "Counts", exact: true })).toHaveText(/^3a.*6 vs 6$/);
  await expect(figure).toContainText("colours are the same");
  await expect(figure).toContainText("triangle 0 vs 6");
});

test("only the multiscale kernel tells apart two molecules that differ in their bonds", async ({ page }) => {
  await open(page, "#view=learn&section=scales");
  await expect((await reach(page, "scales")).getByRole("cell")).toHaveText(["1", "1", "1", /^0\.\d+$/]);
});

test("an exercise keeps its answer until asked", async ({ page }) => {
  await open(page, "#view=learn&section=counting");
  const exercise = page.locator('[data-section="counting"] .exercise');
  await expect(exercise.getByText("2 rings × 6 roots")).toBeHidden();
  await exercise.getByText("Answer").click();
  await expect(exercise.getByText("2 rings × 6 roots")).toBeVisible();
});

test("the article prints in the light theme, with every figure and answer and no controls of the page", async ({
  page,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await open(page, "#view=learn");
  await page.evaluate(() => void (window.print = () => void (document.body.dataset.printed = "")));
  await page.getByRole("button", { name: /^Print/ }).click();
  await expect(page.locator("body")).toHaveAttribute("data-printed", "", { timeout: 100_000 });
  expect(await page.locator("figure:not(:has(canvas)), details:not([open])").count()).toBe(0);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await expect(page.getByRole("button", { name: "Share" })).toBeHidden();
});

test("the market sample is fetched only when its section comes near", async ({ page }) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await open(page, "#view=learn");
  await reach(page, "pair");
  expect(fetched.join()).not.toContain("nyse23");
  await reach(page, "market");
  expect(fetched.join()).toContain("nyse23");
});

test("each section ends in a link that opens what it promises, and Back returns to it", async ({ page }) => {
  const promises = {
    graphlets: ["graph", "star3 rooted at N"],
    counting: ["graph", "cycle6 rooted at C"],
    entropy: ["graphlets", "past the turning point"],
    kernel: ["why", "More in graph 2"],
    kpca: ["graph", "Copy of graph 1"],
    svm: ["scores", "labels"],
    trick: ["neighbours", "by distance"],
    refinement: ["beside", "the neighbourhoods of their nodes"],
    scales: ["beside", "Near points share small shapes, neighbourhoods and paths"],
    markets: ["day", "5 Oct 1987"],
    findings: ["graphlets", "Labeled graphlets"],
  };
  await open(page, "#view=learn");
  await expect(page.locator("article section")).toHaveCount(Object.keys(promises).length);
  for (const [section, [id, words]] of Object.entries(promises)) {
    const link = page.locator(`[data-section="${section}"] > :last-child`).getByRole("link");
    await link.evaluate((it) => it.scrollIntoView({ block: "center" }));
    await expect(page).toHaveURL(new RegExp(`section=${section}`));
    await link.click();
    await expect(pane(page, id)).toContainText(words);
    await idle(page);
    await expect(page.getByRole("complementary", { name: "Messages" })).toBeEmpty();
    await page.goBack();
    await expect(page.locator(`[data-section="${section}"]`)).toBeInViewport();
  }
});

test("the article's accuracies are those of the results page", async ({ page }) => {
  const results = readFileSync("docs/results.md", "utf8");
  await open(page, "#view=learn");
  for (const [column, set] of ["MUTAG", "PTC_MR", "PROTEINS", "DD"].entries()) {
    const [nested, best, , , published] = new RegExp(`^\\| ${set} .*`, "m")
      .exec(results)[0]
      .match(/[\d.]+(?= ±)/g);
    await expect(page.locator(`.findings tbody td:nth-of-type(${column + 1})`)).toHaveText([
      published,
      best,
      nested,
    ]);
  }
});
