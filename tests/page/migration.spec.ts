// What earlier releases stored or linked to still opens whole.
import type { Page } from "@playwright/test";
import {
  banner,
  drop,
  expect,
  expectFacts,
  goTo,
  open,
  ownDatasets,
  pane,
  pick,
  picked,
  press,
  reload,
  test,
} from "./helpers";
import { EDGES, NODES, moleculeTable, stock } from "./tables";

const FIRST_FORM = [
  {
    id: "file:set",
    kind: "graphs",
    files: { "set.csv": moleculeTable(6) },
    changes: { class: "soluble", "class-names": "1=dissolves" },
  },
  // The guesses of a format-1 workspace were kept as choices.
  { id: "file:edges", kind: "graphs", files: { "edges.csv": EDGES }, changes: { label: "none" } },
  { id: "file:2 price tables", kind: "prices", files: { "AA.csv": stock(10), "BB.csv": stock(10.5) } },
];

/** Writes the database as the first release did. */
async function storeLegacy(page: Page) {
  await page.goto("./credits.txt");
  await page.evaluate(async (datasets) => {
    const opening = indexedDB.open("lsek", 1);
    opening.addEventListener("upgradeneeded", () => {
      const [uploads, choices] = ["uploads", "changes"].map((name) => opening.result.createObjectStore(name));
      for (const { id, kind, files, changes } of datasets) {
        const given = Object.entries(files).map(([name, text]) => ({ name, blob: new File([text], name) }));
        uploads.put({ id, kind, files: given }, id);
        if (changes) choices.put(changes, id);
      }
    });
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    opening.result.close();
  }, FIRST_FORM);
}

test("datasets stored in the first form open with their choices, and by their old links", async ({
  page,
}) => {
  await storeLegacy(page);
  await open(page, "#view=explore&data=file:set&class=soluble&graph=5&day=2020-01-03&price-column=Open");
  await expect(pane(page, "graph")).toContainText("Graph 5");
  await expect(page.getByRole("complementary", { name: "Messages" })).toBeEmpty();
  await reload(page);
  await expect(ownDatasets(page)).toHaveText(["edges", "set", "2 price tables"]);
  await pick(page, "2 price tables");
  await expectFacts(page, { stocks: "2" });
  await pick(page, "edges");
  await drop(page, { "nodes.csv": NODES });
  await press(page, "Add to “edges”");
  await expect(banner(page)).toContainText("labels from team");
  await pick(page, "set");
  await expectFacts(page, { "class sizes": "0: 4; dissolves (1): 2" });
});

test("a migrated dataset stays removed, and is deleted from the first form only with Delete", async ({
  page,
}) => {
  const firstFormIds = () =>
    page.evaluate(async () => {
      const opening = indexedDB.open("lsek", 1);
      await new Promise((resolve) => opening.addEventListener("success", resolve));
      const keys = opening.result.transaction("uploads").objectStore("uploads").getAllKeys();
      await new Promise((resolve) => keys.addEventListener("success", resolve));
      return keys.result;
    });
  await storeLegacy(page);
  await open(page);
  await press(page, /manage your data/);
  await press(page, "Remove set");
  await reload(page);
  await expect(ownDatasets(page)).toHaveText(["edges", "2 price tables"]);
  expect(await firstFormIds()).toContain("file:set");
  await press(page, /manage your data/);
  await press(page, "Delete set");
  expect(await firstFormIds()).toEqual(["file:2 price tables", "file:edges"]);
});

test("an old link asks for its data by name, and then shows its picture", async ({ page }) => {
  await open(page, "#view=explore&data=file:set&class=soluble&graph=5");
  await expect(page.getByRole("status")).toContainText("“set”");
  await drop(page, { "set.csv": moleculeTable(6) });
  await expect(pane(page, "graph")).toContainText("Graph 5");
  await expectFacts(page, { "class sizes": "0: 4; 1: 2" });
});

test("an old link with another view's choices opens as it did, and leaves that view alone", async ({
  page,
}) => {
  await open(page, "#view=market&data=nyse23&class=soluble");
  await goTo(page, "Explore");
  await expect(pane(page, "kpca")).toContainText("188 graphs");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a workspace of format 1 opens whole", async ({ page }) => {
  await open(page);
  await drop(page, "tests/public/format-1.lsek");
  await expect(page).toHaveURL(/depth=3/);
  await expectFacts(page, { "class sizes": "0: 2; toxic (1): 1" });
  await goTo(page, "Market");
  await expect(picked(page)).toHaveText("2 price tables");
  await expectFacts(page, { stocks: "2" });
});

test("a workspace of format 2 opens whole, with its scores and predictions", async ({ page }) => {
  await open(page);
  await drop(page, "tests/public/format-2.lsek");
  await expect(picked(page)).toHaveText("Rings and chains");
  await expect(page).toHaveURL(/view=classify.*depth=3/);
  await expect(page.locator('tr[data-method="wl"]')).toContainText("100.00");
  await expect(page.locator("table.predictions .chip")).toHaveText(["chain", "ring"]);
  expect(await page.evaluate(() => performance.getEntriesByName("classify").length)).toBe(0);
  await expectFacts(page, { "class sizes": "chain (0): 6; ring (1): 6" });
  await goTo(page, "Market");
  await expectFacts(page, { stocks: "2" });
});
