import type { Page } from "@playwright/test";
import {
  button,
  drop,
  expect,
  exported,
  findTip,
  idle,
  inLink,
  open,
  pane,
  pixels,
  press,
  reload,
  rowsOf,
  test,
} from "./helpers";

const drawing = (page: Page) => page.getByRole("application", { name: "Edited graph" });
const cell = (page: Page, name: string) => page.getByRole("button", { name: new RegExp(`^${name}:`) });
const picture = (page: Page) => pixels(page, "Kernel PCA");

/** The spot at which the drawing offers what the words say. */
async function find(page: Page, words: string) {
  await idle(page);
  return (await findTip(page, "Edited graph", new RegExp(`^${words.replace(/[()]/g, "\\$&")}$`))).position;
}

const choose = async (page: Page, words: string) =>
  drawing(page).click({ position: await find(page, words) });

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("two clicks take a ring off the first molecule, and it crosses to the other class", async ({ page }) => {
  await open(page);
  await button(page, "Edit").click();
  await expect(pane(page, "graph")).toContainText("Predicted mutagenic");
  await expect(cell(page, "cycle6 at C")).toHaveAccessibleDescription(/n = 18,/);
  await idle(page);
  const before = await picture(page);

  await choose(page, "Take off this ring (4 nodes)");
  await expect(pane(page, "graph")).toContainText("Predicted not mutagenic");
  await expect(cell(page, "cycle6 at C")).toHaveAccessibleDescription(/n = 12, S = 712.5/);
  await expect(cell(page, "cycle6 at C").locator("[data-change]")).toHaveAttribute("data-change", "−");
  await expect(cell(page, "wedge at O").locator("[data-change]")).toHaveCount(0);
  await expect.poll(() => picture(page)).not.toBe(before);
  expect(String(await exported(page, "Kernel PCA as SVG"))).toContain("predicted not mutagenic");
  await expect(page).toHaveURL(/edit=copy,drop:1-2-3-6$/);

  await button(page, "Undo").click();
  await expect(pane(page, "graph")).toContainText("Predicted mutagenic");
  await expect.poll(() => picture(page)).toBe(before);
  await button(page, "Redo").click();
  await expect(page).toHaveURL(/drop:1-2-3-6$/);

  await button(page, "Done").click();
  await expect(cell(page, "cycle6 at C")).toHaveAccessibleDescription(/n = 18,/);
  await expect(page).not.toHaveURL(/edit=/);
  await page.goBack();
  await expect(pane(page, "graph")).toContainText("13 nodes, 14 edges");
});

test("two buttons pressed in the same instant are two steps for Back", async ({ page }) => {
  await open(page, "#edit=copy,drop:1-2-3-6");
  await page.evaluate(async () => {
    for (const name of ["Undo", "Done"]) {
      const buttons = [...document.querySelectorAll("button")];
      const pressed = buttons.find((it) => (it.ariaLabel ?? it.textContent) === name);
      pressed.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
      pressed.click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
  await page.goBack();
  await expect(page).toHaveURL(/edit=copy$/);
});

test("the copy's tag covers no marker", async ({ page }) => {
  for (const graph of [3, 20, 60, 100]) {
    await open(page, `#graph=${graph}&edit=copy`);
    await expect(pane(page, "graph")).toContainText(new RegExp(`Copy of graph ${graph}.*Predicted`));
    await idle(page);
    const svg = String(await exported(page, "Kernel PCA as SVG"));
    const drawn = await page.context().newPage();
    await drawn.setContent(svg);
    const tag = await drawn.getByText(/^predicted/).boundingBox();
    const markers = await drawn
      .locator("g[stroke] > path")
      .evaluateAll((paths) => paths.map((path) => path.getBoundingClientRect().toJSON()));
    await drawn.close();
    expect(markers.length).toBeGreaterThan(150);
    const covered = markers.filter(
      ({ left, right, top, bottom }) =>
        right > tag.x && left < tag.x + tag.width && bottom > tag.y && top < tag.y + tag.height,
    );
    expect(covered, `graph ${graph}`).toEqual([]);
  }
});

test("a graph is drawn from nothing with every tool, and its link draws it again", async ({ page }) => {
  await open(page, "#edit=copy");
  await button(page, "Clear").click();
  await expect(pane(page, "graph")).toContainText("A graph with no nodes gets no prediction.");
  await drawing(page).click({ position: { x: 40, y: 60 } });
  await choose(page, "Add C to node 1 (C)");
  await choose(page, "Add C to node 2 (C)");
  await button(page, "Link").click();
  await choose(page, "Link from node 1 (C)");
  await choose(page, "Link to node 3 (C)");
  await expect(cell(page, "triangle at C")).toHaveAccessibleDescription(/n = 3,/);
  await button(page, "+ Ring").click();
  await choose(page, "Hang a ring on node 3 (C)");
  await button(page, "Label").click();
  await page.getByLabel("Label to give").selectOption("N");
  await choose(page, "Make node 1 (C) N");
  await expect(cell(page, "triangle at N")).toHaveAccessibleDescription(/n = 1,/);
  await button(page, "Remove").click();
  await choose(page, "Cut the edge 3–4");
  await expect(page).toHaveURL(/edit=copy,clear,add:1,add:1-1,add:1-2,join:1-3,ring:1-3,label:2-1,cut:3-4$/);

  const table = await exported(page, "Edited graph as CSV");
  expect(rowsOf(table)).toHaveLength(1 + 9);
  await page.reload();
  await expect(pane(page, "graph")).toContainText("9 nodes, 9 edges");
  expect(await exported(page, "Edited graph as CSV")).toEqual(table);
});

test("the editor works by keyboard", async ({ page }) => {
  await open(page);
  await button(page, "Edit").press("Enter");
  await expect(button(page, "Remove")).toBeFocused();
  await idle(page);
  for (let stop = 0; stop < 5; stop++) await page.keyboard.press("Tab");
  await expect(drawing(page)).toBeFocused();
  const tip = pane(page, "graph").locator(".tip");
  for (let step = 0; step < 8 && !(await tip.allTextContents()).join().includes("ring"); step++)
    await page.keyboard.press("ArrowLeft");
  await expect(tip).toContainText("Take off this ring");
  await page.keyboard.press("Enter");
  await expect(pane(page, "graph")).toContainText("Predicted not mutagenic");
  await page.keyboard.press("Control+z");
  await expect(pane(page, "graph")).toContainText("17 nodes, 19 edges");
  await page.keyboard.press("Control+Shift+z");
  await expect(pane(page, "graph")).toContainText("Predicted not mutagenic");

  await button(page, "+ Node").press("Enter");
  await button(page, "Add one in empty space").press("Enter");
  await expect(page).toHaveURL(/,add:1$/);
  await button(page, "Done").press("Enter");
  await expect(button(page, "Edit")).toBeFocused();
});

test("a link's bad edits are told, and the rest still works", async ({ page }) => {
  await open(page, "#edit=copy,drop:99,cut:1-2");
  await expect(pane(page, "graph")).toContainText("Skipped, for naming what this graph lacks: 1 edit.");
  await expect(pane(page, "graph")).toContainText("17 nodes, 18 edges");
  await open(page, "#edit=copy,melt:1");
  await expect(page.getByText(`The link's edit cannot be "copy,melt:1"`)).toBeVisible();
  await expect(button(page, "Edit")).toBeVisible();
});

test("a baseline predicts too, and a set without classes only moves", async ({ page }) => {
  await open(page, "#method=wl&edit=copy,drop:7-8");
  await expect(pane(page, "graph")).toContainText("Predicted");
  await drop(page, { "few.smi": "c1ccccc1O\nCCCCN\nC1CCC1CO\n" });
  await button(page, "Edit").click();
  await choose(page, "Remove node 7 (O)");
  await expect(pane(page, "graph")).toContainText("6 nodes, 6 edges");
  await expect(pane(page, "graph")).not.toContainText("Predicted");
  await idle(page);
  expect(String(await exported(page, "Kernel PCA as SVG"))).toContain("your graph");
});

test("a double click acts once", async ({ page }) => {
  await open(page, "#edit=copy");
  await button(page, "+ Node").click();
  await drawing(page).dblclick({ position: await find(page, "Add C to node 1 (C)"), delay: 60 });
  await idle(page);
  await expect(pane(page, "graph")).toContainText("18 nodes");
  await expect.poll(() => inLink(page, "edit")).toBe("copy,add:1-1");
});

test("closing the editor does not lose its edits", async ({ page }) => {
  await open(page, "#edit=copy");
  await choose(page, "Take off this ring (4 nodes)");
  await press(page, "Done");
  await press(page, "Next graph");
  await press(page, "Resume editing");
  await expect(pane(page, "graph")).toContainText(/Copy of graph 1.*13 nodes, 14 edges/);
});

test("nodes keep their numbers in the table when others are removed", async ({ page }) => {
  await open(page, "#edit=copy,drop:1-2-3-6");
  await drawing(page).hover();
  await press(page, "Numbers: Edited graph");
  await expect(page.getByRole("dialog").locator("tbody tr").first().getByRole("cell")).toHaveText([
    "4",
    "Node 4",
    "C",
    "5 10",
  ]);
});

test("a node is dragged, stays there through later edits, and changes no number", async ({ page }) => {
  await open(page, "#edit=copy");
  const vectors = await exported(page, "Edited graph as CSV");
  const [from, other] = [await find(page, "Remove node 15 (N)"), await find(page, "Remove node 4 (C)")];
  const to = { x: from.x + (other.x - from.x) / 3 + 12, y: from.y + (other.y - from.y) / 3 - 14 };
  await drawing(page).dragTo(drawing(page), { sourcePosition: from, targetPosition: to, steps: 4 });
  await expect.poll(() => inLink(page, "edit")).toMatch(/^copy,move:15_/);
  expect(await exported(page, "Edited graph as CSV")).toEqual(vectors);
  const expectAt = async (spot: { x: number; y: number }) => {
    const now = await find(page, "Remove node 15 (N)");
    expect(Math.hypot(now.x - spot.x, now.y - spot.y)).toBeLessThan(2);
  };
  await expectAt(to);
  await open(page, `#edit=${inLink(page, "edit")},join:1-3`);
  await expectAt(to);
  await press(page, "Undo");
  await press(page, "Undo");
  await expectAt(from);
});

test("a pasted SMILES gets its place, its neighbours and its prediction, and can be edited", async ({
  page,
}) => {
  await open(page);
  await press(page, "New graph");
  await page.getByLabel("A molecule, as SMILES").fill("C1CC(");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog").getByRole("alert")).toBeVisible();
  // 2-Nitrophenanthrene, which is linked as graph 1 is.
  await page.getByLabel("A molecule, as SMILES").fill("O=[N+]([O-])c1ccc2c(ccc3ccccc32)c1");
  await page.keyboard.press("Enter");
  await expect(pane(page, "graph")).toContainText(/New graph.*17 nodes, 19 edges.*Predicted mutagenic/);
  await expect(pane(page, "neighbours").locator(".card").first()).toHaveAccessibleName(
    /^Graph 1, 1.000 similarity/,
  );
  await expect(page.getByLabel("Dataset")).toHaveValue("mutag");
  await idle(page);
  expect(String(await exported(page, "Kernel PCA as SVG"))).toContain("predicted mutagenic");

  await choose(page, "Take off this ring (4 nodes)");
  await expect(pane(page, "graph")).toContainText("13 nodes, 14 edges");
  await expect(page).toHaveURL(/drop:/);
  await reload(page);
  await expect(pane(page, "graph")).toContainText(/New graph.*13 nodes, 14 edges.*Predicted/);
  await press(page, "Done");
  await expect(pane(page, "graph")).toContainText("of 188");
});

test("a dropped file's graphs are stepped through, and labels that the set lacks are named", async ({
  page,
}) => {
  await open(page);
  await press(page, "New graph");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["c1ccccc1 benzene\nc1ccsc1 thiophene\n"], "two.smi"));
    return transfer;
  });
  await page.getByRole("dialog").dispatchEvent("drop", { dataTransfer });
  await expect(pane(page, "graph")).toContainText(/benzene.*1 of 2.*Predicted/);
  await press(page, "Next new graph");
  await expect(pane(page, "graph")).toContainText(/thiophene.*they match nothing: S\./);
  await expect(page.getByLabel("Dataset")).toHaveValue("mutag");
  await expect(page).toHaveURL(/new-graph=2/);
  await reload(page);
  await expect(page.getByRole("alert")).toContainText("came from two.smi");
  await expect(button(page, "Edit")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true });

  test("the picture, the drawing and the prediction are all in sight", async ({ page }) => {
    await open(page);
    await button(page, "Edit").tap();
    await drawing(page).tap({ position: await find(page, "Take off this ring (2 nodes)") });
    const prediction = pane(page, "graph").getByText("Predicted not mutagenic");
    for (const part of [prediction, drawing(page), pane(page, "kpca").getByRole("application")])
      await expect(part).toBeInViewport({ ratio: 0.95 });
    await button(page, "+ Ring").tap();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});
