import { readdirSync, writeFileSync, mkdirSync } from "node:fs";
import {
  banner,
  drop,
  dropWorkspace,
  expect,
  exported,
  fact,
  idle,
  inNewBrowser,
  open,
  outsideData,
  picked,
  picker,
  press,
  rename,
  test,
} from "./helpers";
import { EDGES, NODES, stock } from "./tables";

const MOLECULES =
  "name,smiles,active\nethanol,CCO,0\nring,C1CC,1\npyridine,c1ccncc1,1\nsalt,[Na+].CC(=O)[O-],0\n";

test.beforeEach(({ page }) => open(page));

test("the summary lists faulty molecules, and its guesses and class names can be changed", async ({
  page,
}) => {
  await drop(page, { "set.csv": MOLECULES });
  await expect(banner(page)).toContainText(
    "3 graphs · 2 classes · 14 nodes · 11 edges · 1 unreadable molecule",
  );
  await press(page, "Review and change");
  await expect(fact(page, "row 2 (ring)")).toContainText("set.csv, line 3");
  await page.getByLabel("Fragments kept").selectOption("largest");
  await expect(fact(page, "nodes")).toHaveText("13");
  await page.getByLabel("Labels from").selectOption("degree");
  await expect(fact(page, "labels")).toHaveText("1; 2; 3");
  await rename(page, "1", "<b>toxic</b>");
  await expect(fact(page, "class sizes")).toHaveText("0: 2; <b>toxic</b> (1): 1");
});

test("an unclear file raises a question, and a faulty one leaves the data as it was", async ({ page }) => {
  await drop(page, { "friends.csv": "person,friend\na,b\nb,c\n" });
  await expect(page.getByRole("alert")).toContainText("a header, or the two ends of an edge?");
  await press(page, "header");
  await expect(banner(page)).toContainText("3 nodes · 2 edges");
  await drop(page, { "cut.gml": "graph [\n node [ id 1" });
  await expect(page.getByRole("alert")).toContainText("cut.gml, line 2: the file is cut short");
  await expect(picked(page)).toHaveText("friends");
});

test("a node table adds to a network, whose neighbourhoods can be compared", async ({ page }) => {
  await drop(page, { "edges.csv": EDGES });
  await drop(page, { "nodes.csv": NODES });
  await press(page, /^Add to “edges”/);
  await expect(banner(page)).toContainText("1 graph · 4 nodes · 4 edges · labels from team");
  await press(page, /neighbourhoods/);
  await expect(banner(page)).toContainText("4 graphs · 2 classes · 12 nodes · 11 edges · classes from team");
});

test("the files of a TU set may come one by one", async ({ page }) => {
  await drop(page, { "S_graph_labels.txt": "1\n2\n" });
  await drop(page, { "S_A.txt": "1, 2\n3, 4\n4, 5\n" });
  await press(page, "Open with S_graph_labels.txt");
  await expect(page.getByRole("alert")).toContainText("S_graph_indicator.txt");
  await drop(page, { "S_graph_indicator.txt": "1\n1\n2\n2\n2\n" });
  await press(page, "Open with S_graph_labels.txt and S_A.txt");
  await expect(banner(page)).toContainText("2 graphs · 2 classes · 5 nodes");
});

test("stocks may come one by one, and their tickers can be edited", async ({ page }) => {
  await drop(page, { "AA.csv": stock(10) });
  await drop(page, { "BB.csv": stock(10.5) });
  await press(page, "Add to “AA” instead");
  await expect(banner(page)).toContainText("2 stocks · 3 dates");
  await press(page, "Review and change");
  await page.getByRole("dialog").getByRole("textbox").first().fill("ZZ");
  await page.keyboard.press("Tab");
  await expect(fact(page, "tickers given")).toHaveText("ZZ");
});

test("a long name does not widen the table of graphs", async ({ page }) => {
  await drop(page, { "long.smi": `CCO\n${"C".repeat(300)}\n` });
  await press(page, "Find a graph by name");
  await expect(page.getByRole("checkbox", { name: /^Select graph/ })).toHaveCount(2);
  await expect(page.getByRole("columnheader", { name: "edges" })).toBeInViewport({ ratio: 1 });
});

test("SMILES can be pasted and a folder chosen", async ({ page }, { outputDir }) => {
  await press(page, /paste SMILES/);
  await page.getByRole("textbox", { name: "SMILES" }).fill("CCO ethanol\nc1ccccc1O phenol");
  await press(page, "Open molecules");
  await expect(banner(page)).toContainText("2 graphs · 10 nodes");
  for (const folder of ["ill", "well"]) {
    mkdirSync(`${outputDir}/study/${folder}`, { recursive: true });
    writeFileSync(`${outputDir}/study/${folder}/one.csv`, EDGES);
  }
  await press(page, /paste SMILES/);
  await page.getByRole("dialog").locator("input[type=file]").setInputFiles(`${outputDir}/study`);
  await expect(banner(page)).toContainText("study 2 graphs · 2 classes");
});

test("a reload keeps a dataset until it is removed", async ({ page }) => {
  await drop(page, { "friends.csv": "person,friend\na,b\nb,c\n" });
  await press(page, "header");
  await expect(page).toHaveURL(/data=file:friends/);
  await page.reload();
  await idle(page);
  await expect(picked(page)).toHaveText("friends");
  await picker(page).selectOption("mutag");
  await idle(page);
  await picker(page).selectOption({ label: "friends" });
  await idle(page);
  await press(page, "About this data");
  await expect(fact(page, "edges")).toHaveText("2");
  await press(page, "Remove from this browser");
  await expect(picker(page)).toHaveValue("mutag");
  await expect(page).toHaveURL(/data=mutag/);
  await page.reload();
  await idle(page);
  await expect(picker(page).getByRole("option", { name: "friends" })).toHaveCount(0);
});

test("a workspace restores both kinds of data and the settings in another browser", async ({ page }) => {
  await open(page, "#depth=3");
  await drop(page, { "AA.csv": stock(10), "BB.csv": stock(10.5) });
  await drop(page, { "set.csv": MOLECULES });
  await press(page, "Review and change");
  await rename(page, "1", "toxic");
  await page.keyboard.press("Escape");
  const buffer = await exported(page, "Workspace as LSEK");
  const other = await inNewBrowser(page);
  await dropWorkspace(other, buffer);
  expect(await exported(other, "Coordinates as CSV")).toEqual(await exported(page, "Coordinates as CSV"));
  await expect(other).toHaveURL(/depth=3/);
  await other.getByRole("link", { name: "Market" }).click();
  await idle(other);
  await press(other, "About this data");
  await expect(fact(other, "stocks")).toHaveText("2");
  await other.close();
});

test("every published example of a format opens", async ({ page }) => {
  test.slow();
  const folder = outsideData("formats");
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = `${folder}/${entry.name}`;
    await picker(page).selectOption("mutag");
    await idle(page);
    await drop(page, entry.isFile() ? path : readdirSync(path).map((name) => `${path}/${name}`));
    await expect(picker(page), path).toHaveValue(/^file:/);
    await expect(banner(page), path).toContainText(/\d (graph|stock)/);
  }
});
