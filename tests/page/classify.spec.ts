import type { Page } from "@playwright/test";
import { button, drop, expect, exported, idle, inNewBrowser, open, pane, rowsOf, test } from "./helpers";
import libsvm from "../unit/model/libsvm.json" with { type: "json" };

const row = (page: Page, method: string) => page.locator(`tr[data-method="${method}"]`);
const accuracy = (page: Page, method: string) => row(page, method).getByRole("cell").first();

async function press(page: Page, name: string) {
  await button(page, name).click();
  await page.waitForTimeout(50);
  await idle(page);
}

async function predictFrom(page: Page, name: string, text: string) {
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(text) };
  await pane(page, "predict").locator("input[type=file]").first().setInputFiles(file);
  await idle(page);
}

/** Chains and rings of carbon, in turn, with the class that `classOf` gives each. */
function molecules(count: number, classOf: (index: number) => string) {
  const smiles = (index: number) => {
    const chain = "C".repeat(3 + (index % 7));
    return index % 2 ? `C1CCCC1${chain}` : chain;
  };
  const rows = Array.from({ length: count }, (_, index) => `${smiles(index)},${classOf(index)}`);
  return { "set.csv": ["smiles,class", ...rows].join("\n") };
}
const ringOrChain = (index: number) => (index % 2 ? "ring" : "chain");

async function classify(page: Page, files: Record<string, string>) {
  await open(page, "#view=classify&methods=lsek");
  await drop(page, files);
}

test("Run fills in the chosen rows, and the optimistic protocol needs no second run", async ({ page }) => {
  await open(page, "#view=classify&methods=lsek,wl");
  await expect(row(page, "lsek")).toContainText("90.00 ± 1.66");
  await expect(accuracy(page, "lsek")).toHaveText("–");
  await press(page, "Run");
  await expect(accuracy(page, "wl")).toHaveText(/^\d\d\.\d\d ± \d\.\d\d$/);
  await expect(accuracy(page, "sp")).toHaveText("–");
  expect(await page.evaluate(() => performance.getEntriesByName("classify").length)).toBe(2);

  await press(page, "Best (optimistic)");
  await expect(pane(page, "scores")).toContainText("Optimistic:");
  await expect(accuracy(page, "lsek")).toContainText((100 * libsvm.mutag.accuracy).toFixed(2));
  await expect(pane(page, "details")).toContainText(libsvm.mutag.parameters);
  await expect(pane(page, "details")).toContainText(libsvm.mutag.roc_auc.toFixed(3));
  await expect(page.locator("table.gaps tbody tr")).toHaveText([/^wl\+\d.*noise$/]);
});

test("a score is shown only under the settings that gave it", async ({ page }) => {
  await open(page, "#view=classify&methods=lsek,wl");
  await press(page, "Run");
  await page.getByRole("textbox", { name: "Well depth" }).fill("2");
  await page.keyboard.press("Enter");
  await expect(accuracy(page, "lsek")).toHaveText("–");
  await expect(accuracy(page, "wl")).toContainText("±");
  await expect(pane(page, "details")).toHaveCount(0);
});

test("the exports agree with each other and with the number of workers", async ({ page }) => {
  await open(page, "#view=classify&methods=lsek&repeats=2&workers=3");
  await press(page, "Run");
  const predictions = await exported(page, "Held-out predictions as CSV");
  const wrong = rowsOf(predictions).filter((cells) => cells[4] !== cells[5]).length - 1;
  const [, first, second] = rowsOf(await exported(page, "Confusion matrix as CSV"));
  expect(Number(first?.[2]) + Number(second?.[1])).toBe(wrong);
  expect(rowsOf(await exported(page, "Folds as CSV"))).toHaveLength(1 + 2 * 188);
  const [, scores] = rowsOf(await exported(page, "Scores as CSV"));
  await expect(accuracy(page, "lsek")).toContainText(String(scores?.[1]));
  expect(String(await exported(page, "Accuracy by method as SVG"))).toContain("always the largest class");

  const other = await inNewBrowser(page, page.url().replace("workers=3", "workers=1"));
  await press(other, "Run");
  expect(await exported(other, "Held-out predictions as CSV")).toEqual(predictions);
});

test("a misclassified graph opens in Explore, and the scores wait for the return", async ({ page }) => {
  await open(page, "#view=classify&methods=wl");
  await press(page, "Run");
  const link = page.locator("table.mistakes button").first();
  const number = (await link.innerText()).replace("Graph ", "");
  await link.click();
  await expect(page).toHaveURL(new RegExp(`view=explore.*graph=${number}\\b`));
  await page.getByRole("link", { name: "Classify" }).click();
  await expect(accuracy(page, "wl")).toContainText("±");
});

test("ablation scores each shape and each depth", async ({ page }) => {
  await open(page, "#view=classify&shapes=triangle,cycle6&protocol=best");
  await press(page, "Run: Accuracy by shape");
  const [header, triangle, cycle] = rowsOf(await exported(page, "Accuracy by shape as CSV"));
  expect(header).toEqual([
    "shape",
    "only",
    "only_std_error",
    "without",
    "without_std_error",
    "method",
    "protocol",
  ]);
  expect([triangle?.[1], triangle?.[3]]).toEqual(["66.49", cycle?.[1]]);
  await press(page, "Run: Accuracy by well depth");
  const depths = rowsOf(await exported(page, "Accuracy by well depth as CSV")).slice(1);
  expect(depths.map((cells) => Number(cells[1]) > 60)).toEqual(Array(8).fill(true));
});

test("a model of MUTAG classifies SMILES, and refuses graphs with no label in common", async ({ page }) => {
  await open(page, "#view=classify");
  const pyrene = "O=[N+]([O-])c1ccc2ccc3cccc4ccc1c2c34";
  await predictFrom(page, "new.smi", `${pyrene} <b>nitropyrene</b>\nO=[N+]([O-])c1ccccc1S thiol\n`);
  const rows = page.locator("table.predictions tbody tr");
  await expect(rows).toHaveText([/<b>nitropyrene<\/b>mutagenic\+/, /thiol(non|not).mutagenic−/]);
  await expect(pane(page, "predict")).toContainText("3.4% (S)");
  expect(rowsOf(await exported(page, "Predictions as CSV")).map((cells) => cells[1])).toEqual([
    "class",
    "mutagenic",
    "not mutagenic",
  ]);

  await predictFrom(page, "other.smi", "SS\nPP\n");
  await expect(page.getByRole("alert")).toContainText("matched by name");
  await expect(rows).toHaveCount(2);
});

test("graphs with no class are predicted from those with one", async ({ page }) => {
  await classify(
    page,
    molecules(42, (index) => (index < 40 ? ringOrChain(index) : "")),
  );
  await expect(pane(page, "scores")).toContainText("Press Run to fill this in.");
  await press(page, "Predict the 2 graphs with no class");
  await expect(page.locator("table.predictions .chip")).toHaveText(["chain", "ring"]);
});

test("one class is refused, and a small class gets fewer folds", async ({ page }) => {
  await classify(
    page,
    molecules(12, () => "chain"),
  );
  await expect(page.getByRole("alert")).toContainText("only one class");
  await drop(page, molecules(12, ringOrChain));
  await expect(pane(page, "scores")).toContainText("6 folds instead of 10");
});

test("a large set is scored whole through landmarks, and says so", async ({ page }) => {
  await classify(page, molecules(8200, ringOrChain));
  await expect(pane(page, "scores")).toContainText(
    "all 8,200 graphs through their similarity to 2,000 landmarks",
  );
  await page.getByText("Folds, weights and sample").click();
  await page.getByLabel("Landmarks of the model").fill("50");
  await page.keyboard.press("Enter");
  await expect(pane(page, "scores")).toContainText("50 landmarks");
  await press(page, "Run");
  await expect(accuracy(page, "lsek")).toContainText("100.0");
  await expect(page.getByRole("combobox", { name: "Class weights" })).toHaveCount(0);
  await expect(pane(page, "details")).not.toContainText("Similar pairs");
});

test("an SVM on a large set asks for a sample, warns of a long run, and can be stopped", async ({ page }) => {
  await classify(page, molecules(8200, ringOrChain));
  await page.getByRole("combobox", { name: "Learner" }).selectOption("svm");
  await idle(page);
  await press(page, "Use 8,000 graphs");
  await expect(pane(page, "scores")).toContainText("8,000 of the 8,200");
  await expect(row(page, "lsek")).toContainText(/about \d+ (s|min)/);
  await page.getByRole("button", { name: "Run", exact: true }).click();
  await press(page, "Cancel");
  await expect(accuracy(page, "lsek")).toHaveText("–");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("every part starts checked, and one click leaves it out", async ({ page }) => {
  await open(page, "#method=lsek-multiscale&view=classify");
  const parts = page.getByRole("group", { name: "Parts" });
  await expect(parts.getByRole("checkbox", { checked: false })).toHaveCount(0);
  await parts.getByLabel("paths").uncheck();
  await expect(page).toHaveURL(/parts=nodes,graphlets,attributes/);
  await expect(page.getByRole("alert")).toHaveCount(0);
});
