import { readFileSync, readdirSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  button,
  expect,
  exported,
  figure,
  idle,
  inLink,
  open,
  openTab,
  pane,
  picked,
  pixels,
  press,
  reload,
  rowsOf,
  test,
} from "./helpers";

const bars = (page: Page) => page.getByRole("list", { name: "Counts" }).getByRole("button");
const cell = (page: Page, name: string) => page.getByRole("button", { name: new RegExp(`^${name}:`) });
const messages = (page: Page) => page.getByRole("complementary", { name: "Messages" });

test("the first screen is two panes, one sentence and a table, with the settings folded away", async ({
  page,
}) => {
  await open(page);
  await expect(page.getByText("Each point is a molecule.")).toBeVisible();
  await expect(page.getByLabel("Method", { exact: true }).locator("option:checked")).toHaveText(
    "Labeled subgraph entropy",
  );
  await expect(page.getByRole("slider")).toHaveCount(0);
  await expect(pane(page, "graph")).toContainText("18 occurrences: 3 rings × 6 roots");
  await press(page, "Settings");
  await expect(page.locator(".settings legend")).toHaveText(["Kernel", "Entropy"]);
});

test("at 1280×720 in presenter mode, every cell and the molecule are on screen together", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await open(page, "#presenter=1");
  for (const part of [
    cell(page, "cycle6 at C"),
    cell(page, "wedge at N"),
    figure(page, "Selected graph"),
    figure(page, "Kernel PCA"),
  ])
    await expect(part).toBeInViewport({ ratio: 0.99 });
  expect((await figure(page, "Selected graph").boundingBox()).height).toBeGreaterThan(170);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
});

test("any pane fills the window, until Escape", async ({ page }) => {
  await open(page);
  for (const id of ["kpca", "graph", "neighbours", "graphlets"]) {
    await pane(page, id).getByRole("button", { name: "Fill the window" }).click();
    expect(await pane(page, id).boundingBox()).toEqual({ x: 0, y: 0, width: 1440, height: 900 });
    await expect(button(page, "Share")).toBeHidden();
    await page.keyboard.press("Escape");
    await expect(button(page, "Share")).toBeVisible();
  }
});

test("Help holds every page of the manual, and every link in it leads somewhere", async ({ page }) => {
  await open(page);
  await press(page, "Help");
  const manual = page.getByRole("dialog");
  await expect(manual.getByRole("heading", { level: 1 })).toHaveText("A guide to the page");
  await manual.getByRole("link", { name: "editing and why" }).first().click();
  await expect(manual.getByRole("heading", { level: 1 })).toHaveText(/^Editing a graph/);

  const pages = await manual.getByRole("navigation").getByRole("link").all();
  expect(pages).toHaveLength(readdirSync("docs").filter((name) => name.endsWith(".md")).length);
  const [places, links] = [new Set<string>(), [] as string[]];
  for (const link of pages) {
    await link.click();
    places.add(await link.getAttribute("href"));
    for (const id of await manual.locator("article [id]").evaluateAll((all) => all.map((it) => it.id)))
      places.add(`#${id}`);
    links.push(
      ...(await manual.locator('article a[href^="#"]').evaluateAll((all) => all.map((it) => it.hash))),
    );
  }
  expect(links.filter((link) => !places.has(decodeURIComponent(link)))).toEqual([]);
});

test("shapes that occur nowhere fold away, and come back on request or by an edit", async ({ page }) => {
  await open(page);
  const shapes = pane(page, "graphlets").locator("thead label");
  await expect(shapes).toHaveText(["wedge", "path4", "star3", "path5", "star4", "cycle5", "cycle6"]);
  await press(page, "All shapes");
  await expect(shapes).toHaveCount(24);
  await press(page, "Fewer shapes");
  await open(page, "#edit=copy,join:1-3");
  await expect(cell(page, "triangle at C")).toBeVisible();
});

test("the table keeps a tab stop when the chosen label is absent", async ({ page }) => {
  await open(page, "#shape=path4&root=Br");
  await page.getByRole("switch", { name: "cycle6" }).focus();
  await page.keyboard.press("Tab");
  await expect(cell(page, "wedge at C")).toBeFocused();
});

test("the curve covers the set's counts, and reaches the turning point on request", async ({ page }) => {
  await open(page);
  const rings = rowsOf(await exported(page, "Counts as CSV")).filter((row) => row[1] === "cycle6");
  await openTab(page, "Formula");
  const end = async () => Number(rowsOf(await exported(page, "Entropy curve as CSV")).at(-1)[0]);
  expect(await end()).toBe(Math.max(...rings.map((row) => Number(row[3]))));
  await press(page, "To the turning point");
  expect(await end()).toBeGreaterThan(1e26);
});

test("the worked formula gives its printed result on a calculator", async ({ page }) => {
  for (const link of [
    "",
    "shape=path5&root=C",
    "shape=wedge&root=O&depth=1",
    "graph=8&shape=path4&root=C&depth=3.3",
  ]) {
    await open(page, `#tab=formula&${link}`);
    const text = (await page.locator(".worked").innerText()).replaceAll(",", "").replace(/\s+/g, " ");
    const [n, d, a, l, result] = /= (\d+) \((\d+) × ([\d.]+) − (\d+) ln .*= (\S+)$/
      .exec(text)
      .slice(1)
      .map((it) => Number(it.replace("−", "-")));
    expect(Number((n * (d * a - l * Math.log(l) - Math.log(n))).toPrecision(6)), text).toBe(result);
  }
});

test("a baseline shows what it sees instead of graphlets", async ({ page }) => {
  await open(page, "#method=labels");
  await expect(bars(page)).toHaveText([/^C\s+14$/, /^O\s+2$/, /^N\s+1$/]);
  await expect(pane(page, "graph")).not.toContainText("cycle6");

  await page.getByLabel("Method", { exact: true }).selectOption("wl");
  await expect(bars(page)).toHaveText([
    /C beside C, C\s+9$/,
    /C beside C, C, C\s+4$/,
    /O beside N\s+2$/,
    /\s1$/,
    /\s1$/,
  ]);
  const first = await pixels(page, "Selected graph");
  await page.getByRole("slider", { name: "Round" }).press("ArrowRight");
  await expect(pane(page, "graph")).toContainText("Round 2 leaves");
  await expect.poll(() => pixels(page, "Selected graph")).not.toBe(first);

  await open(page, "#data=toys&graph=11&method=sp");
  await expect(pane(page, "graph")).toContainText("3 edges apart: 3 pairs");
  await page.getByRole("slider", { name: "Length" }).press("ArrowLeft");
  await expect(pane(page, "graph")).toContainText("2 edges apart: 6 pairs");

  await page.getByLabel("Method", { exact: true }).selectOption("rw");
  await expect(bars(page).first()).toHaveText(/^1 step\s+12$/);
  for (const method of ["gk", "jtqk", "core-sp", "wl-oa"]) {
    await page.getByLabel("Method", { exact: true }).selectOption(method);
    await idle(page);
    await expect(bars(page).first()).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
});

test("of the toy graphs, Weisfeiler-Lehman takes two for one and graphlets do not", async ({ page }) => {
  await open(page, "#data=toys&graph=11&pair=12&method=wl");
  await expect(pane(page, "graph")).toContainText("Their similarity is 1.");
  await page.getByLabel("Method", { exact: true }).selectOption("lsek");
  await expect(pane(page, "graph")).toContainText(/Their similarity is 0\.\d/);
});

test("the karate club has its 45 triangles", async ({ page }) => {
  await open(page, "#data=karate&shape=triangle");
  await expect(pane(page, "graph")).toContainText("34 nodes, 78 edges");
  await expect(pane(page, "graph")).toContainText("45 triangles × 3 roots");
});

test.describe("a teacher's dataset", () => {
  test.beforeEach(async ({ page }) => {
    await page.route("**/week3/*", (route) => {
      const name = route.request().url().split("/").at(-1);
      const known = readdirSync("www/samples").includes(name);
      return route.fulfill(known ? { body: readFileSync(`www/samples/${name}`) } : { status: 404 });
    });
  });

  test("opens by its path, in a link and in an embed", async ({ page }) => {
    await open(page, "#data=./week3/toys.json&graph=10");
    await expect(picked(page)).toHaveText("toys.json");
    await expect(pane(page, "graph")).toContainText("house");
    await press(page, "Next graph");
    await expect(page).toHaveURL(/data=\.\/week3\/toys\.json&graph=11$/);
    await reload(page);
    await expect(pane(page, "graph")).toContainText("ring of six");
    await open(page, "#data=/week3/MUTAG.zip&embed=1&pane=graph");
    await expect(pane(page, "graph")).toContainText("of 188");
  });

  test("opens in the view that suits it, or says why it cannot", async ({ page }) => {
    await open(page, "#data=./week3/nyse23.csv");
    await expect(pane(page, "day")).toContainText("19 Oct 1987");
    await open(page, "#data=./week3/absent.zip");
    await expect(page.getByRole("alert")).toContainText(
      "./week3/absent.zip could not be loaded from this site (404)",
    );
  });

  test("is never fetched from another origin", async ({ page, baseURL }) => {
    // The test's own server under another name is another origin.
    const other = `${baseURL.replace("127.0.0.1", "localhost")}week3/toys.json`;
    const asked: string[] = [];
    page.on("request", (request) => asked.push(request.url()));
    for (const address of [other, other.replace("http:", "")]) {
      await open(page, `#data=${address}`);
      await expect(messages(page)).toContainText(
        `"${address}", so its default is used. Data is only ever fetched from this site.`,
      );
      await expect.poll(() => inLink(page, "data")).toBe("mutag");
    }
    expect(asked.filter((url) => new URL(url).hostname === "localhost")).toEqual([]);
  });
});

test("a saved figure has a size of its own, under the canvas limit of iOS", async ({ page }) => {
  await open(page, "#data=toys&class=none&tab=gram");
  const saved = String(await exported(page, "Gram matrix heat map as SVG"));
  expect(saved).toContain("1 · triangle with a tail");
  await page.setViewportSize({ width: 390, height: 700 });
  expect(String(await exported(page, "Gram matrix heat map as SVG"))).toBe(saved);

  await page.setViewportSize({ width: 3000, height: 1600 });
  await open(page, "#view=market");
  const png = await exported(page, "Timeline as PNG");
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([4000, 2080]);
});
