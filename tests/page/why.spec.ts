import type { Page } from "@playwright/test";
import {
  button,
  expect,
  exported,
  figure,
  idle,
  inLink,
  lasso,
  open,
  pane,
  pixels,
  rowsOf,
  test,
} from "./helpers";

const reasons = (page: Page, side: string) =>
  page.getByRole("list", { name: side, exact: true }).getByRole("button");

test("any two graphs are compared, and an entry lights up in both", async ({ page }) => {
  await open(page);
  await expect(pane(page, "why")).toHaveCount(0);
  await button(page, "Compare").click();
  await page.getByLabel("Second graph's number").fill("2");
  await page.keyboard.press("Enter");
  await expect(pane(page, "graph")).toContainText("Their similarity is 0.6102");
  await page.getByLabel("Second graph's number").fill("5");
  await page.keyboard.press("Enter");
  await expect(reasons(page, "More in graph 5").first()).toHaveAccessibleName(/^path5 at F: .* 0 vs 7$/);
  const shares = rowsOf(await exported(page, "Ranking as CSV")).filter(([side]) =>
    side?.startsWith("More in"),
  );
  expect(shares.reduce((sum, row) => sum + Number(row[3]), 0)).toBeCloseTo(1, 9);

  const before = [await pixels(page, "Selected graph"), await pixels(page, "Second graph")];
  await page.getByRole("button", { name: /^star3 at C:/ }).click();
  await expect(pane(page, "graph")).toContainText("star3 rooted at C5 occurrences");
  await expect.poll(() => pixels(page, "Selected graph")).not.toBe(before[0]);
  await expect.poll(() => pixels(page, "Second graph")).not.toBe(before[1]);

  await button(page, "Close Why").click();
  await expect(figure(page, "Second graph")).toHaveCount(0);
  await expect(pane(page, "graphlets")).toBeVisible();
});

test("a class and an axis are explained, by keyboard", async ({ page }) => {
  await open(page);
  await button(page, "Why this picture?").press("Enter");
  await expect(button(page, "Class")).toBeFocused();
  await expect(pane(page, "why")).toContainText("these 125 graphs rather than of the other 63");
  const top = (await reasons(page, "Higher in mutagenic").first().locator("span").textContent()) ?? "";
  await pane(page, "why").getByRole("combobox").selectOption("not mutagenic");
  await expect(pane(page, "why")).toContainText("these 63 graphs");
  await expect(reasons(page, "Higher in the rest").first()).toContainText(top);

  await button(page, "Axis").press("Enter");
  await button(page, "PC2").press("Enter");
  await reasons(page, "Rises along PC2").first().press("Enter");
  await expect(page.getByLabel("Colour by")).toHaveValue("entropy");
  await expect(page).toHaveURL(/why=pc2/);
  await button(page, "Close Why").press("Enter");
  await expect(page.getByLabel("Colour by")).toHaveValue("class");
});

test("a lasso takes exactly the graphs inside it, and keys take one point", async ({ page }) => {
  await open(page, "#plane=12&why=group");
  await expect(pane(page, "why")).toContainText("Draw a loop");
  await lasso(page, "Kernel PCA", 0.5);
  await expect(reasons(page, "Higher in the group").first()).toBeVisible();
  await expect(page).toHaveURL(/group=\d/);

  const group = String(inLink(page, "group")).split(",");
  const points = rowsOf(await exported(page, "Coordinates as CSV")).slice(1);
  const along = (inside: boolean) =>
    points.filter((row) => group.includes(String(row[0])) === inside).map((row) => Number(row[2]));
  expect(Math.min(...along(true))).toBeGreaterThan(Math.max(...along(false)));
  await page.reload();
  await expect(pane(page, "why")).toContainText(`these ${group.length} graphs`);

  await figure(page, "Kernel PCA").press("ArrowRight");
  await page.keyboard.press("Shift+Enter");
  await idle(page);
  await expect(pane(page, "why")).toContainText("The correlation of each fragment");
  await expect(pane(page, "why")).not.toContainText(`these ${group.length} graphs`);
});

test("nodes are coloured by their push, in a graph and in its copy", async ({ page }) => {
  await open(page, "#why=prediction");
  await expect(pane(page, "why")).toContainText("The model says mutagenic");
  await expect(reasons(page, "Towards mutagenic").first()).toContainText("cycle6 at C");
  await figure(page, "Selected graph").press("ArrowRight");
  await expect(pane(page, "graph").locator(".tip")).toContainText(/pushes [\d.]+ towards/);

  await open(page, "#edit=copy,drop:1-2-3-6");
  await button(page, "Why this prediction?").click();
  await expect(pane(page, "why")).toContainText("The model says not mutagenic");
  const [header, ...nodes] = rowsOf(await exported(page, "Edited graph as CSV"));
  expect(header?.at(-1)).toBe("push");
  expect(nodes.filter((row) => Math.abs(Number(row.at(-1))) > 0)).toHaveLength(13);
});

test("a method without fragments says so, and a pair shows what it shares", async ({ page }) => {
  await open(page, "#method=rw&pair=5");
  await expect(pane(page, "why")).toContainText("The method rw has no fragments to rank.");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await open(page, "#method=lsek-context&pair=5");
  await expect(pane(page, "why")).toContainText("Σ |x − y|");
  await expect(pane(page, "why").getByRole("list")).toHaveCount(3);
});

test("an answer about many graphs goes to one that has it", async ({ page }) => {
  await open(page, "#why=class");
  await reasons(page, "Higher in the rest").first().click();
  await idle(page);
  await expect(pane(page, "graph")).toContainText(/[1-9]\d* occurrences?/);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("a pair stays in sight above its ranking, and the picture above the lasso's", async ({ page }) => {
    await open(page, "#graph=5");
    await button(page, "Compare").tap();
    await reasons(page, "More in graph 5").first().tap();
    await expect(figure(page, "Second graph")).toBeInViewport({ ratio: 0.9 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await button(page, "Lasso").tap();
    await expect(figure(page, "Kernel PCA")).toBeInViewport({ ratio: 0.9 });
  });
});
