// What the readers cannot guess is asked with a preview, and can be changed later.
import { readdirSync } from "node:fs";
import {
  banner,
  button,
  drop,
  expect,
  expectFacts,
  figure,
  goTo,
  idle,
  open,
  ownDatasets,
  pane,
  press,
  reload,
  test,
} from "./helpers";

const RATINGS = "who,score,whom\nann,5,bob\nbob,3,cat\ncat,4,ann\ncat,1,dan\n";

/** The correlations of six nodes, which all differ: 0.01 to 0.15 above the diagonal. */
function correlations() {
  const cell = (i: number, j: number) =>
    i === j ? 1 : ((Math.max(i, j) * (Math.max(i, j) - 1)) / 2 + Math.min(i, j) + 1) / 100;
  const nodes = [0, 1, 2, 3, 4, 5];
  return nodes.map((i) => nodes.map((j) => cell(i, j)).join(",")).join("\n");
}

test.beforeEach(({ page }) => open(page));

test("a table's columns are given their roles over its first rows", async ({ page }) => {
  await drop(page, { "ratings.csv": RATINGS });
  await expect(page.getByRole("region", { name: "The first rows of ratings.csv" })).toContainText("ann5bob");
  await expect(ownDatasets(page)).toHaveCount(0);
  const role = (column: number) => page.getByLabel(`Role of column ${column}`);
  await role(3).selectOption("source");
  await expect(role(1)).toHaveValue("-");
  await expect(button(page, "Open")).toBeDisabled();
  for (const [index, value] of ["source", "-", "target"].entries()) await role(index + 1).selectOption(value);
  await press(page, "Open");
  await expect(banner(page)).toContainText("4 nodes · 4 edges");
  await press(page, "Review and change");
  await page.getByLabel("Role of column 2").selectOption("weight");
  await press(page, "Use these roles");
  await expect(figure(page, "Edge weights")).toBeVisible();
  await reload(page);
  await expect(banner(page)).toContainText("Weights: from 1 to 5");
});

test("complete weighted graphs wait for a cut-off, by density or by weight", async ({ page }) => {
  await drop(page, { "brain.csv": correlations() });
  await expect(figure(page, "Edge weights")).toBeVisible();
  await page.getByRole("textbox", { name: "Density" }).fill("2");
  await press(page, "Open");
  await expect(page.getByRole("dialog")).toContainText('density cannot be "2"');
  await press(page, "0.2");
  await press(page, "Open");
  await expect(banner(page)).toContainText("6 nodes · 3 edges · density 0.2");
  await press(page, "Review and change");
  await press(page, "By weight");
  await page.getByRole("textbox", { name: "Least weight" }).fill("0.11");
  await press(page, "Use this cut-off");
  await expect(banner(page)).toContainText("6 nodes · 5 edges");
});

test("text that is not UTF-8 asks for its encoding", async ({ page }) => {
  const buffer = Buffer.from("smiles,class\nCCO,é\nCCN,è\n", "latin1");
  await page
    .locator("input[type=file]")
    .first()
    .setInputFiles({ name: "set.csv", mimeType: "text/csv", buffer });
  await idle(page);
  await expect(page.getByRole("dialog").getByRole("listitem").first()).toContainText('"é", "è"');
  await press(page, "windows-1252");
  await reload(page);
  await expectFacts(page, { "class sizes": "è: 1; é: 1" });
});

test("Predict asks whether two sets' numbered labels mean the same, and waits for a yes", async ({
  page,
}) => {
  const files = (set: string) =>
    readdirSync(`tests/cases/matching/codes/${set}`).map(
      (name) => `tests/cases/matching/codes/${set}/${name}`,
    );
  const answer = async (words: string) => {
    await pane(page, "predict").locator("input[type=file]").first().setInputFiles(files("TWO"));
    await press(page, words);
  };
  await drop(page, files("ONE"));
  await goTo(page, "Classify");
  await answer("No, or not sure");
  await expect(page.locator("table.predictions")).toHaveCount(0);
  await answer("Yes, they mean the same");
  await expect(page.locator("table.predictions tbody tr")).toHaveCount(4);
});
