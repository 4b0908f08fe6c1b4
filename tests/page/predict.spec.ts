import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  button,
  drop,
  expect,
  exported,
  figure,
  goTo,
  idle,
  inLink,
  inNewBrowser,
  open,
  openTab,
  pane,
  pick,
  pixels,
  press,
  reload,
  rowsOf,
  test,
} from "./helpers";

/** 200 molecules of ESOL, with a second numeric column so that the target must be chosen. */
function solubilities() {
  const [header, ...rows] = readFileSync("www/samples/esol.csv", "utf8").split(/\r?\n/).slice(0, 201);
  return { "measured.csv": [`${header},letters`, ...rows.map((row) => `${row},${row.length}`)].join("\n") };
}

async function regress(page: Page) {
  await open(page, "#view=classify");
  await drop(page, solubilities());
  await page.getByRole("combobox", { name: "What to predict" }).selectOption("target:logS");
  await idle(page);
}

async function predictSmiles(page: Page, smiles: string) {
  await page.getByRole("textbox", { name: "SMILES to predict" }).fill(smiles);
  await press(page, "Predict");
}

const card = (page: Page) => page.getByRole("region", { name: "The chosen prediction" });
const score = (page: Page, method: string) =>
  page.locator(`tr[data-method="${method}"]`).getByRole("cell").first();
const numberIn = async (page: Page, method: string) => parseFloat(await score(page, method).innerText());

test("a measured column is scored by scaffold, and a new molecule gets a value and reasons", async ({
  page,
}) => {
  await regress(page);
  await press(page, "Run");
  const atRandom = await numberIn(page, "lsek-multiscale");
  expect(atRandom).toBeLessThan(await numberIn(page, "lsek"));
  await page.getByRole("combobox", { name: "Split" }).selectOption("scaffold");
  await expect(score(page, "lsek-multiscale")).toHaveText("–");
  await press(page, "Run");
  expect(await numberIn(page, "lsek-multiscale")).toBeGreaterThan(atRandom);
  await expect(page.locator(".measures dt")).toHaveText(["RMSE", "Mean absolute error", "R²"]);

  await predictSmiles(page, "Clc1ccc(Cl)c(Cl)c1 trichlorobenzene\n[Na+].[Cl-] salt");
  await expect(card(page)).toContainText(/−[34]\.\d+ 90% interval −\d/);
  await expect(card(page).locator(".nearest li").first()).toContainText(/chloro/i);
  const plain = await pixels(page, "Predicted graph");
  await card(page).locator(".reasons li button").first().click();
  await expect.poll(() => pixels(page, "Predicted graph")).not.toBe(plain);
  await expect(page.locator("table.predictions mark")).toHaveCount(1);

  await reload(page);
  await press(page, /salt/);
  await expect(card(page)).toContainText("Unlike the training set");
});

test("a saved model predicts the same in another browser, and a damaged one is refused", async ({ page }) => {
  await regress(page);
  await predictSmiles(page, "CCCCO butanol");
  const predicted = await exported(page, "Predictions as CSV");
  const saving = page.waitForEvent("download");
  await button(page, "Save the model").click();
  const model = readFileSync(await (await saving).path(), "utf8");

  const other = await inNewBrowser(page);
  await drop(other, { "half.lsekmodel": model.slice(0, model.length / 2) });
  await expect(other.getByRole("alert")).toContainText("half.lsekmodel");
  await drop(other, { "solubility.lsekmodel": model });
  await predictSmiles(other, "CCCCO butanol");
  expect(await exported(other, "Predictions as CSV")).toEqual(predicted);
});

test("a number splits into classes at a threshold", async ({ page }) => {
  await regress(page);
  await page.getByRole("spinbutton", { name: "Class threshold" }).fill("-3");
  await page.keyboard.press("Tab");
  await idle(page);
  await press(page, "Run");
  expect(await numberIn(page, "lsek-multiscale")).toBeGreaterThan(80);
  await expect(figure(page, "ROC curve")).toBeVisible();
});

test("folds from a file are used, and outlast a reload", async ({ page }) => {
  await open(page, "#view=classify&methods=wl&seed=5&fold-count=4");
  await press(page, "Run");
  const folds = await exported(page, "Folds as CSV");
  await open(page, "#view=classify&methods=wl");
  await page.getByText("Folds, weights and sample").click();
  const file = { name: "folds.csv", mimeType: "text/csv", buffer: folds };
  await page.locator(".settings input[type=file]").setInputFiles(file);
  await expect(page).toHaveURL(/folds=folds.csv/);
  await reload(page);
  await press(page, "Run");
  expect(rowsOf(await exported(page, "Folds as CSV"))).toEqual(rowsOf(folds));
});

test("a pair that disagrees opens as a pair, and the map takes the held-out colours", async ({ page }) => {
  await open(page, "#view=classify&methods=lsek");
  await press(page, "Run");
  await page.locator("table.cliffs button").first().click();
  await idle(page);
  expect(inLink(page, "pair")).not.toBeNull();
  await page.getByRole("combobox", { name: "Colour" }).selectOption("held-out");
  await idle(page);
  expect(String(await exported(page, "Kernel PCA as SVG"))).toContain("misclassified");
});

test("one line offers what the method ignores, and signs are drawn at their coordinates", async ({
  page,
}) => {
  await open(page, "#data=cuneiform");
  await expect(pane(page, "kpca")).toContainText("30 distinct vectors");
  await expect(page.locator(".ignored")).toContainText("attributes");
  await press(page, "Use lsek-multiscale");
  await expect(page.locator(".ignored")).toHaveCount(0);
  await expect(pane(page, "kpca")).not.toContainText("distinct vectors");
  const before = await pixels(page, "Selected graph");
  await press(page, /^Draw (at its coordinates|by structure)$/);
  await expect.poll(() => pixels(page, "Selected graph")).not.toBe(before);
});

test("Why ranks the fragments behind a value, and lights one on a graph that has it", async ({ page }) => {
  await regress(page);
  await goTo(page, "Explore");
  await openTab(page, "Why");
  const reasons = pane(page, "why").locator(".reasons li button");
  const withSize = await reasons.allInnerTexts();
  await page.getByLabel("Take size out").check();
  await expect.poll(() => reasons.allInnerTexts()).not.toEqual(withSize);
  await idle(page);
  await reasons
    .filter({ has: page.locator("canvas") })
    .first()
    .click();
  await expect(pane(page, "graph")).toContainText("Lit: ");
});

test("after a failed prediction the table says that it is an earlier one", async ({ page }) => {
  await regress(page);
  await expect(page.getByRole("option", { name: "smiles (classes)" })).toHaveCount(0);
  await predictSmiles(page, "CCO");
  await expect(page.getByRole("columnheader", { name: "Predicted logS" })).toBeVisible();
  await predictSmiles(page, "c1ccc(C");
  await expect(pane(page, "predict")).toContainText("These are the earlier ones");
  await predictSmiles(page, "CCCO");
  await expect(pane(page, "predict")).not.toContainText("These are the earlier ones");
});

test("a failed prediction marks no table of another dataset", async ({ page }) => {
  await open(page, "#view=classify");
  await predictSmiles(page, "CCO");
  await drop(page, solubilities());
  await page.getByRole("combobox", { name: "What to predict" }).selectOption("target:logS");
  await idle(page);
  await predictSmiles(page, "c1ccc(C");
  await pick(page, "MUTAG");
  await expect(pane(page, "predict").getByRole("table")).toBeVisible();
  await expect(pane(page, "predict")).not.toContainText("These are the earlier ones");
});
