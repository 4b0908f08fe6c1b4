import type { Page } from "@playwright/test";
import {
  button,
  drop,
  expect,
  exported,
  figure,
  findTip,
  idle,
  inLink,
  lasso,
  open,
  openTab,
  pane,
  pixels,
  press,
  rowsOf,
  test,
} from "./helpers";

const heading = (page: Page) => pane(page, "graph").getByRole("heading", { level: 2 });
const listed = (page: Page) => pane(page, "graphs").getByRole("status");
const rows = (page: Page) => page.getByRole("table", { name: "All graphs" }).locator("tr[aria-rowindex]");
const column = (page: Page, position: number) => rows(page).locator(`> :nth-child(${position + 1})`);
const neighbours = (page: Page) =>
  page.getByRole("group", { name: "Nearest neighbours" }).getByRole("button");

async function type(page: Page, label: string, text: string) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press("Enter");
  await idle(page);
}

const MEASURED = [
  "name,smiles,class,weight,source",
  "ethanol,CCO,a,46.07,fermented",
  "phenol,Oc1ccccc1,b,94.11,coal tar",
  "benzene,c1ccccc1,b,78.11,coal tar",
  "butane,CCCC,a,,gas",
  "decane,CCCCCCCCCC,a,142.29,oil",
].join("\n");

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("a cluster of MUTAG is found, listed, looked at, explained and exported", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await open(page, "#plane=12");
  await press(page, "Select with a lasso");
  await lasso(page, "Kernel PCA", 0.6);
  await expect(page).toHaveURL(/group=\d/);
  const group = inLink(page, "group");
  const numbers = group.split(",");
  await expect(listed(page)).toHaveText(`${numbers.length} of 188 graphs`);
  await expect(column(page, 1).first()).toHaveText(numbers[0]);

  await button(page, `Show graph ${numbers[2]}`).click();
  await expect(heading(page)).toHaveText(`Graph ${numbers[2]}`);
  await press(page, "Why this group?");
  await expect(pane(page, "why")).toContainText(`these ${numbers.length} graphs`);

  // A click on a member shows it, and leaves the group as it is.
  const { canvas, position } = await findTip(page, "Kernel PCA", new RegExp(`^Graph ${numbers.at(-1)} `));
  await canvas.click({ position });
  await expect(heading(page)).toHaveText(`Graph ${numbers.at(-1)}`);
  await expect(page).toHaveURL(new RegExp(`graph=${numbers.at(-1)}.*group=${group}(&|$)`));

  const [header, ...saved] = rowsOf(await exported(page, "Selected graphs as CSV"));
  expect(header).toEqual(["graph", "class", "nodes", "edges"]);
  expect(saved.map((row) => row[0])).toEqual(numbers);
});

test("the table is filtered by class, range and graphlet, and the map follows", async ({ page }) => {
  await open(page);
  const counts = rowsOf(await exported(page, "Counts as CSV"));
  const having = (label?: string) =>
    new Set(counts.filter((row) => row[1] === "cycle5" && (label ?? row[2]) === row[2]).map((row) => row[0]))
      .size;
  await openTab(page, "All graphs");
  const whole = await pixels(page, "Kernel PCA");

  await page.getByLabel("Class to list").selectOption("not mutagenic");
  await expect(listed(page)).toHaveText("63 of 188 graphs");
  await expect(pane(page, "kpca")).toContainText("63 pass the filter");
  await expect.poll(() => pixels(page, "Kernel PCA")).not.toBe(whole);
  await press(page, "Clear the selection");
  await expect.poll(() => pixels(page, "Kernel PCA")).toBe(whole);

  await page.getByLabel("Graphlet to contain").selectOption("cycle5");
  await expect(listed(page)).toHaveText(`${having()} of 188 graphs`);
  await page.getByLabel("Its root").selectOption("N");
  await expect(listed(page)).toHaveText(`${having("1")} of 188 graphs`);
  await press(page, "Clear the selection");

  await type(page, "At least", "27");
  await expect(column(page, 3).first()).toHaveText(/^2[78]$/);
  const sizes = await column(page, 3).allTextContents();
  expect(sizes.filter((size) => +size < 27)).toEqual([]);
  await press(page, "Select all listed");
  await expect.poll(() => inLink(page, "group")?.split(",").length).toBe(sizes.length);
});

test("every column can be sorted and searched, and the chosen graph shows its own", async ({ page }) => {
  await open(page);
  await drop(page, { "measured.csv": MEASURED });
  await expect(pane(page, "graph")).toContainText("weight 46.07");
  await press(page, "Find a graph by name");
  await expect(page.getByLabel("Search the graphs")).toBeFocused();
  await expect(pane(page, "graphs").getByRole("columnheader")).toHaveText([
    "graph",
    "name",
    "class",
    "nodes",
    "edges",
    "smiles",
    "weight",
    "source",
  ]);
  await press(page, "weight");
  await expect(column(page, 2)).toHaveText(["ethanol", "benzene", "phenol", "decane", "butane"]);
  await press(page, "weight");
  await expect(column(page, 2)).toHaveText(["decane", "phenol", "benzene", "ethanol", "butane"]);
  await type(page, "Search the graphs", "COAL");
  await expect(column(page, 2)).toHaveText(["phenol", "benzene"]);
  await type(page, "Search the graphs", "nothing");
  await expect(pane(page, "graphs")).toContainText("No graph meets");
});

test("the table and the map share the chosen graph and the selection, also by keys", async ({ page }) => {
  await open(page, "#tab=graphs&plane=12");
  const { canvas, position } = await findTip(page, "Kernel PCA", /^Graph 150 /);
  await expect(page.locator(".tip canvas")).toBeVisible();
  await canvas.click({ position });
  await expect(button(page, "Show graph 150")).toBeInViewport({ ratio: 0.9 });
  await canvas.click({ position, modifiers: ["Shift"] });
  await expect(page.getByLabel("Select graph 150")).toBeChecked();

  await page.getByLabel("Select graph 150").focus();
  for (let step = 0; step < 20; step++) await page.keyboard.press("ArrowDown", { delay: 50 });
  await page.keyboard.press("Space");
  await expect.poll(() => inLink(page, "group")).toMatch(/150,.*170/);
});

test("a target that is a number is a column, a property and a colour", async ({ page }) => {
  await open(page, "#data=esol&tab=graphs&sort=value");
  await expect(pane(page, "graph")).toContainText("logS −0.77");
  await expect(column(page, 3).first()).toHaveText("−11.6");
  await expect(page.getByRole("combobox", { name: "Colour by" }).locator("option:checked")).toHaveText(
    "Colour by logS",
  );
});

test("the gallery draws what is listed", async ({ page }) => {
  await open(page, "#data=toys&tab=graphs&gallery=1&of-class=has a triangle&sort=-edges");
  const cards = page.getByRole("group", { name: "Gallery" }).getByRole("button");
  await expect(cards.locator("canvas")).toHaveCount(6);
  await expect(cards.last()).toHaveAccessibleName("triangle, has a triangle");
  await cards.last().click();
  await expect(heading(page)).toHaveText("Graph 6");
});

test("100,000 graphs scroll with few rows in the document, and a large selection fits a link", async ({
  page,
}) => {
  const chains = Array.from(
    { length: 100_000 },
    (_, index) => `${"C".repeat(3 + (index % 5))} m${index + 1}`,
  );
  await open(page, "#landmarks=20");
  await drop(page, { "many.smi": chains.join("\n") });
  await openTab(page, "All graphs");
  await rows(page).first().hover();
  await page.mouse.wheel(0, 50_000 * 28);
  await expect(column(page, 2).filter({ hasText: /^m50002$/ })).toBeInViewport();
  await page.mouse.wheel(0, 1e7);
  await expect(column(page, 2).last()).toHaveText("m100000");
  expect(await rows(page).count()).toBeLessThan(30);

  await page.getByLabel("Column to limit").selectOption("graph");
  await type(page, "At least", "1001");
  await press(page, "Select all listed");
  await expect.poll(() => inLink(page, "group")).toBe("1001-100000");
  await press(page, "Gallery");
  await expect(page.getByRole("group", { name: "Gallery" }).getByRole("button").first()).toHaveAccessibleName(
    /^m1001/,
  );
  expect(await page.locator(".card").count()).toBeLessThan(100);
});

test("a long list of columns can be searched", async ({ page }) => {
  const names = Array.from({ length: 300 }, (_, index) => `d${index}`);
  const lines = ["CCO", "CCCN", "c1ccccc1"].map((smiles, row) => [
    smiles,
    ...names.map((_, at) => at + row / 4),
  ]);
  await open(page);
  await drop(page, { "wide.csv": [["smiles", ...names], ...lines].join("\n") });
  await press(page, "Search the list: Colour by");
  await type(page, "Part of a name", "d257");
  await expect(page.getByRole("combobox", { name: "Colour by" })).toHaveValue("column:d257");
  expect(String(await exported(page, "Kernel PCA as SVG"))).toContain(">d257<");

  await press(page, "All properties");
  await page.getByLabel("Part of a name").fill("d299");
  await expect(page.getByRole("dialog").locator("dd")).toHaveText("299");
  await press(page, "Close");

  await openTab(page, "All graphs");
  await page.getByLabel("Find a column").fill("d288");
  await expect(column(page, 2)).toHaveText(["288", "288.25", "288.5"]);
});

for (const [kernel, measure] of Object.entries({ rbf: "similarity", linear: "distance", poly: "distance" })) {
  test(`under ${kernel}, any number of neighbours stand in the order of their ${measure}`, async ({
    page,
  }) => {
    await open(page, `#kernel=${kernel}&graph=5&fill=neighbours`);
    await type(page, "How many neighbours", "40");
    await expect(neighbours(page)).toHaveCount(40);
    await expect(pane(page, "neighbours")).toContainText(`by ${measure}`);
    const values = (await neighbours(page).locator("small").allTextContents()).map(Number);
    expect(new Set(values).size).toBeGreaterThan(10);
    expect(values).toEqual(values.toSorted((a, b) => (measure === "distance" ? a - b : b - a)));
  });
}

test("Compare starts from the nearest neighbour", async ({ page }) => {
  await open(page, "#graph=5");
  const nearest = await neighbours(page).first().locator("b").innerText();
  await press(page, "Compare");
  await expect(heading(page)).toHaveText(`Graphs 5 and ${nearest.replace("Graph ", "")}`);
  expect(nearest).not.toBe("Graph 6");
});

test("two methods' maps stand side by side, with one selection", async ({ page }) => {
  await open(page, "#plane=12&method=sp");
  const ofPaths = await exported(page, "Kernel PCA as CSV");
  await page.getByLabel("Method", { exact: true }).selectOption({ label: "Labeled subgraph entropy" });
  await press(page, "Second map");
  await page.getByLabel("Second map's method").selectOption({ label: "Shortest path" });
  await idle(page);
  expect(await exported(page, "Second map as CSV")).toEqual(ofPaths);
  expect(await exported(page, "Kernel PCA as CSV")).not.toEqual(ofPaths);
  for (const name of ["Kernel PCA", "Second map"])
    await expect(figure(page, name)).toBeInViewport({ ratio: 1 });

  const before = await pixels(page, "Kernel PCA");
  await press(page, "Select with a lasso");
  await lasso(page, "Second map", 0.6);
  await expect(pane(page, "kpca")).toContainText(/\d+ selected/);
  await expect.poll(() => pixels(page, "Kernel PCA")).not.toBe(before);
});

test("the menu of colours and the map always agree", async ({ page }) => {
  const legend = async () => String(await exported(page, "Kernel PCA as SVG"));
  const menu = page.getByRole("combobox", { name: "Colour by" });
  await open(page);
  await page.getByRole("button", { name: /^star3 at N/ }).click();
  await menu.selectOption("entropy");
  await idle(page);
  expect(await legend()).toContain("entropy of star3 at N");
  await page.getByRole("switch", { name: "star3" }).click();
  await idle(page);
  expect(await legend()).toContain("entropy of cycle6 at C");
  await press(page, "Edit");
  await expect(menu).toHaveValue("entropy");
  expect(await legend()).toContain("entropy of cycle6 at C");

  await open(page, "#colour=column:absent");
  await expect(menu).toHaveValue("class");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("a tap on a marker shows its name and its drawing", async ({ page }) => {
    await open(page, "#plane=12");
    const { canvas, position } = await findTip(page, "Kernel PCA", /^Graph 150 /);
    await page.mouse.move(0, 0);
    await expect(page.locator(".tip")).toHaveCount(0);
    await canvas.tap({ position });
    await expect(heading(page)).toHaveText("Graph 150");
    await expect(page.locator(".tip")).toContainText("Graph 150");
    await expect(page.locator(".tip canvas")).toBeInViewport({ ratio: 1 });
  });

  test("a cluster is selected, listed and explained", async ({ page }) => {
    await open(page, "#plane=12");
    await button(page, "Select with a lasso").tap();
    await lasso(page, "Kernel PCA", 0.6);
    await button(page, "List").tap();
    await expect(rows(page).first()).toBeInViewport();
    await button(page, "Why this group?").tap();
    await expect(pane(page, "why")).toContainText(/these \d+ graphs/);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});
