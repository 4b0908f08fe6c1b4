// Scores and predictions are kept by dataset and settings.
import type { Page } from "@playwright/test";
import {
  button,
  chooseReading,
  drop,
  dropWorkspace,
  expect,
  exported,
  goTo,
  idle,
  inNewBrowser,
  open,
  ownDatasets,
  pane,
  pick,
  press,
  reload,
  rowsOf,
  test,
} from "./helpers";
import { moleculeTable } from "./tables";

const accuracy = (page: Page, method: string) =>
  page.locator(`tr[data-method="${method}"]`).getByRole("cell").first();
const predictions = (page: Page) => page.locator("table.predictions tbody tr");
const computed = (page: Page) => page.evaluate(() => performance.getEntriesByName("classify").length);

async function setRepeats(page: Page, repeats: string) {
  await page.getByRole("textbox", { name: "Repeats" }).fill(repeats);
  await page.keyboard.press("Enter");
  await idle(page);
}

async function dropOnPredict(page: Page, name: string, text: string) {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text], file.name));
      return transfer;
    },
    { name, text },
  );
  await pane(page, "predict").dispatchEvent("dragover", { dataTransfer });
  await expect(page.getByText("Drop new graphs to predict")).toBeVisible();
  await pane(page, "predict").dispatchEvent("drop", { dataTransfer });
  await idle(page);
}

test("scores and predictions outlast other settings, other data, other views, a reload and a workspace", async ({
  page,
}) => {
  await open(page, "#view=classify&methods=wl");
  await drop(page, { "set.csv": moleculeTable(12) });
  await press(page, "Run");
  await dropOnPredict(page, "new.smi", "CCCC butane\nC1CC( broken\nC1CCCC1CC ring\n");
  await expect(ownDatasets(page)).toHaveText(["set"]);
  await expect(pane(page, "predict")).toContainText(/could not be read.*row 2/);
  const table = await page.locator("table.methods").innerText();
  const expectKept = async (where: Page) => {
    await expect(accuracy(where, "wl")).toContainText("±");
    expect(await where.locator("table.methods").innerText()).toBe(table);
    await expect(predictions(where)).toHaveText([/butane/, /ring/]);
  };

  await setRepeats(page, "2");
  await expect(accuracy(page, "wl")).toHaveText("–");
  await expect(pane(page, "predict")).toContainText("under other settings");
  await setRepeats(page, "1");
  await expectKept(page);
  await chooseReading(page, "Classes from", "soluble");
  await expect(accuracy(page, "wl")).toHaveText("–");
  await expect(predictions(page)).toHaveCount(0);
  await page.goBack();
  await expectKept(page);
  await chooseReading(page, "Classes from", "class");
  await pick(page, "MUTAG");
  await expect(accuracy(page, "wl")).toHaveText("–");
  await pick(page, "set");
  await goTo(page, "Explore");
  await goTo(page, "Classify");
  await expectKept(page);
  await reload(page);
  await expectKept(page);
  expect(await computed(page)).toBe(0);

  const other = await inNewBrowser(page);
  await dropWorkspace(other, await exported(page, "Workspace as LSEK"));
  await expectKept(other);
  for (const what of ["Held-out predictions as CSV", "Predictions as CSV"])
    expect(await exported(other, what)).toEqual(await exported(page, what));
});

test("a comparison goes on during a visit to Explore, and says when other data stops it", async ({
  page,
}) => {
  await open(page, "#view=classify&methods=lsek,wl,labels&repeats=2");
  await button(page, "Run").click();
  await page.getByRole("link", { name: "Explore" }).click();
  expect(await computed(page)).toBeLessThan(3);
  await idle(page);
  await goTo(page, "Classify");
  for (const method of ["lsek", "wl", "labels"]) await expect(accuracy(page, method)).toContainText("±");

  await setRepeats(page, "20");
  await button(page, "Run").click();
  await pick(page, "Cuneiform");
  await expect(page.getByRole("status")).toContainText("was stopped");
});

test("exports name their method and protocol, and unfinished ones are not offered", async ({ page }) => {
  await open(page, "#view=classify&methods=wl&protocol=best");
  await press(page, "Export");
  for (const what of ["Accuracy by method", "Accuracy by shape"])
    await expect(button(page, `${what} as CSV`)).toHaveCount(0);
  await page.keyboard.press("Escape");
  await press(page, "Run");
  await dropOnPredict(page, "new.smi", "CCN\n");
  const said = async (what: string) => {
    const [header, ...rows] = rowsOf(await exported(page, `${what} as CSV`));
    return ["method", "protocol"].map(
      (name) => header.includes(name) && rows[0].includes(name === "method" ? "wl" : "best"),
    );
  };
  for (const what of ["Scores", "Held-out predictions", "Accuracy by method", "Confusion matrix"])
    expect(await said(what), what).toEqual([true, true]);
  expect(await said("Predictions")).toEqual([true, false]);

  await press(page, "Export");
  const saving = page.waitForEvent("download");
  await button(page, "Confusion matrix as SVG").click();
  expect((await saving).suggestedFilename()).toBe("mutag-confusion-matrix-wl-best.svg");
});
