// Each dataset has its own identity, bytes and choices, and nothing but Remove takes it away.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  banner,
  button,
  chooseReading,
  drop,
  dropWorkspace,
  expect,
  expectFacts,
  exported,
  fact,
  goTo,
  idle,
  inLink,
  inNewBrowser,
  open,
  ownDatasets,
  pane,
  pick,
  picked,
  press,
  reload,
  rename,
  test,
} from "./helpers";
import { EDGES, NODES, moleculeTable, priceTable, stock } from "./tables";

const messages = (page: Page) => page.getByRole("complementary", { name: "Messages" });

async function paste(page: Page, text: string) {
  await press(page, /paste SMILES/);
  await page.getByRole("textbox", { name: "SMILES" }).fill(text);
  await press(page, "Open molecules");
}

test.beforeEach(({ page }) => open(page));

test("files of one name are separate datasets, each with its own link and name", async ({ page }) => {
  await drop(page, { "data.csv": moleculeTable(4) });
  const first = page.url();
  await drop(page, { "data.csv": moleculeTable(6) });
  await drop(page, { "data.csv": moleculeTable(6) });
  await paste(page, "CCO\nCCN");
  await paste(page, "CCO\nCCN\nCCS");
  await press(page, "About this data");
  await page.getByLabel("Dataset name").fill("<b>Three</b>");
  await page.keyboard.press("Tab");
  await idle(page);
  await reload(page);
  await expect(ownDatasets(page)).toHaveText(["data", "data (2)", "Pasted molecules", "<b>Three</b>"]);
  await expectFacts(page, { graphs: "3" });
  await page.goto(first);
  await expect(pane(page, "graph")).toContainText("of 4");
});

test("a dataset keeps its bytes when its file is saved again or deleted", async ({ page }, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true });
  const path = `${outputDir}/set.csv`;
  writeFileSync(path, moleculeTable(4));
  await drop(page, path);
  writeFileSync(path, moleculeTable(9));
  await chooseReading(page, "Classes from", "soluble");
  await expectFacts(page, { graphs: "4", "class sizes": "0: 2; 1: 2" });
  rmSync(path);
  await reload(page);
  await expectFacts(page, { graphs: "4" });
});

test("Remove can be undone, also after a reload, until the dataset is deleted", async ({ page }) => {
  await drop(page, { "set.csv": moleculeTable(6) });
  await chooseReading(page, "Classes from", "soluble");
  const link = page.url();
  const remove = async () => {
    await press(page, "About this data");
    await press(page, "Remove from this browser");
    await expect(picked(page)).toHaveText("MUTAG");
  };
  await remove();
  await press(page, "Undo");
  await expectFacts(page, { "class sizes": "0: 4; 1: 2" });
  await remove();
  await reload(page);
  await page.goto(link);
  await press(page, "Restore it");
  await expectFacts(page, { "class sizes": "0: 4; 1: 2" });
  await remove();
  await press(page, /manage your data/);
  await press(page, "Delete set");
  await page.goto(link);
  await reload(page);
  await expect(page.getByRole("heading", { name: "This link needs its data" })).toBeVisible();
});

test("a drop opens a new dataset, and adding it to the open one is a choice that can be undone", async ({
  page,
}) => {
  await drop(page, { "AA.csv": stock(10) });
  await drop(page, { "BB.csv": stock(10.5) });
  await expect(ownDatasets(page)).toHaveText(["AA", "BB"]);
  await press(page, "Add to “AA” instead");
  await expect(ownDatasets(page)).toHaveCount(1);
  await expect(banner(page)).toContainText("2 stocks");
  await press(page, "Undo adding");
  await expect(picked(page)).toHaveText("AA");
  await expectFacts(page, { stocks: "1" });

  await drop(page, { "edges.csv": EDGES });
  await drop(page, { "nodes.csv": NODES });
  await expect(button(page, "Add to “edges”")).toBeVisible();
  await reload(page);
  await expectFacts(page, { "node labels": "1" });
  await press(page, "About this data");
  await page
    .getByRole("dialog")
    .locator("input[type=file]")
    .setInputFiles({ name: "nodes.csv", mimeType: "text/csv", buffer: Buffer.from(NODES) });
  await expect(banner(page)).toContainText("labels from team");
});

test("a refused file does not touch the next drop, and a failed paste keeps its text", async ({ page }) => {
  await drop(page, { "nodes.csv": NODES });
  await expect(page.getByRole("alert")).toBeVisible();
  await drop(page, { "edges.csv": EDGES });
  await expect(banner(page)).not.toContainText("team");
  await press(page, "Add nodes.csv");
  await expect(banner(page)).toContainText("labels from team");

  await paste(page, "C1CC(");
  await expect(page.getByRole("dialog").locator(".refusal")).toBeVisible();
  await page.keyboard.press("Escape");
  await press(page, /paste SMILES/);
  await expect(page.getByRole("textbox", { name: "SMILES" })).toHaveValue("C1CC(");
});

test("two drops in quick succession both open", async ({ page }) => {
  const input = page.locator("input[type=file]").first();
  for (const count of [4, 6])
    await input.setInputFiles({
      name: `of ${count}.csv`,
      mimeType: "text/csv",
      buffer: Buffer.from(moleculeTable(count)),
    });
  await page.getByRole("link", { name: "Market" }).click();
  await expect(ownDatasets(page)).toHaveText(["of 4", "of 6"]);
});

test("choices stay with their dataset, and each view has its own data after a reload", async ({ page }) => {
  await drop(page, { "prices.csv": priceTable(["A", "B", "C", "D"]) });
  await drop(page, { "set.csv": moleculeTable(6) });
  await chooseReading(page, "Classes from", "soluble");
  await press(page, "Next graph");
  await goTo(page, "Market");
  expect(inLink(page, "class")).toBeNull();
  await reload(page);
  await expect(picked(page)).toHaveText("prices");
  await goTo(page, "Explore");
  await expect(pane(page, "graph")).toContainText("Graph 2");
  await expectFacts(page, { "class sizes": "0: 4; 1: 2" });

  for (const action of ["Open Market", "Open Classify"]) {
    await goTo(page, "Learn");
    await goTo(page, action);
    await expect(messages(page)).toBeEmpty();
  }
  await expect(picked(page)).toHaveText("MUTAG");
  await reload(page);
  await pick(page, "set");
  await expectFacts(page, { "class sizes": "0: 4; 1: 2" });
});

test("class names go with their column, and stay through other choices", async ({ page }) => {
  await drop(page, { "set.csv": moleculeTable(6) });
  await press(page, "About this data");
  await rename(page, "1", "active");
  await page.getByLabel("Labels from").selectOption("degree");
  await idle(page);
  await expect(fact(page, "class sizes")).toHaveText("0: 3; active (1): 3");
  await page.getByLabel("Classes from").selectOption("soluble");
  await expect(fact(page, "class sizes")).toHaveText("0: 4; 1: 2");
});

test("a link lists its files, and says how those given differ", async ({ page }) => {
  const prices = priceTable(["A", "B", "C", "D"]);
  const sectors = "ticker,sector\nA,Oil\nB,Oil\nC,Tech\nD,Tech\n";
  await drop(page, { "prices.csv": prices, "sectors.csv": sectors });
  const other = await inNewBrowser(page, `${page.url()}&window=20`);
  await expect(other.getByRole("status").getByRole("listitem")).toHaveText(["prices.csv", "sectors.csv"]);
  await drop(other, { "prices (1).csv": prices });
  await expect(banner(other).getByRole("status")).toHaveText(/differ.*\. Missing: sectors.csv.$/);
  await drop(other, { "sectors.csv": sectors });
  await press(other, /^Add to/);
  await expect(banner(other)).toContainText("4 stocks");
  await expect(banner(other).getByRole("status")).toHaveCount(0);
  expect(inLink(other, "files")).toBe(inLink(page, "files"));

  const third = await inNewBrowser(page, page.url());
  await drop(third, { "sectors.csv": sectors, "prices.csv": priceTable(["A", "B", "C"]) });
  await expect(banner(third).getByRole("status")).toContainText("With other contents: prices.csv.");
});

test("an older workspace opens beside a newer dataset, and a table can be added to it", async ({ page }) => {
  await drop(page, { "edges.csv": EDGES });
  const older = await exported(page, "Workspace as LSEK");
  const other = await inNewBrowser(page);
  await drop(other, { "edges.csv": `${EDGES}d,e\n` });
  await dropWorkspace(other, older);
  await dropWorkspace(other, older);
  await expect(ownDatasets(other)).toHaveText(["edges", "edges (2)"]);
  await drop(other, { "nodes.csv": NODES });
  await press(other, "Add to “edges (2)”");
  await expect(banner(other)).toContainText("4 nodes · 4 edges · labels from team");
  await pick(other, "edges");
  await expectFacts(other, { nodes: "5" });
});

test("copies of the site in two folders keep their own datasets", async ({ page }) => {
  await page.route("**/other/copy/**", async (route) =>
    route.fulfill({
      response: await route.fetch({ url: route.request().url().replace("/other/copy/", "/some/folder/") }),
    }),
  );
  await drop(page, { "here.csv": moleculeTable(4) });
  await page.goto("/other/copy/");
  await idle(page);
  await drop(page, { "there.csv": moleculeTable(6) });
  await expect(ownDatasets(page)).toHaveText(["there"]);
  await open(page);
  await expect(ownDatasets(page)).toHaveText(["here"]);
});

test("where the browser forbids storage, datasets last until a reload, and the page says so", async ({
  page,
}) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  await reload(page);
  await drop(page, { "set.csv": moleculeTable(6) });
  await expect(messages(page)).toContainText("would not keep “set”");
  await pick(page, "MUTAG");
  await pick(page, "set");
  await expectFacts(page, { graphs: "6" });
});
