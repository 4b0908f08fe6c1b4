// A single network: its motifs, its nodes and their counts.
import {
  button,
  drop,
  expect,
  exported,
  figure,
  findTip,
  idle,
  inLink,
  open,
  openTab,
  outsideData,
  pane,
  pixels,
  press,
  reload,
  rowsOf,
  test,
} from "./helpers";

test("the karate club's counts are compared with chance, whatever the number of workers", async ({
  page,
}) => {
  await open(page, "#data=karate&workers=1&copies=1000");
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
  await openTab(page, "Motifs");
  const cells = (shape: string) => pane(page, "motifs").getByRole("row", { name: shape }).getByRole("cell");
  await expect(cells("triangle")).toHaveText(["45", /^39\.\d ± 4\.\d$/, /^\+1\.\d$/]);
  await expect(cells("star4")).toHaveText(["5,082", "5,082 ± 0", "–"]);
  const table = rowsOf(await exported(page, "Significance profile as CSV"));
  expect(table[0]).toEqual(["shape", "count", "mean", "std", "z", "profile"]);
  expect(Math.hypot(...table.slice(1).map((row) => Number(row[5])))).toBeCloseTo(1, 9);
  expect(String(await exported(page, "Significance profile as SVG"))).toContain("clique4");

  await press(page, "triangle");
  await expect(pane(page, "graph")).toContainText("45 triangles × 3 roots");

  await open(page, "#data=karate&workers=3&copies=1000&tab=motifs");
  await reload(page);
  expect(rowsOf(await exported(page, "Significance profile as CSV"))).toEqual(table);
});

test("rewiring shows its progress, and can be cancelled", async ({ page }) => {
  await open(page, "#data=karate&copies=10000&swaps=1000&workers=1");
  await page.getByRole("tab", { name: "Motifs" }).click();
  await expect(page.getByRole("progressbar", { name: "Counting in rewired copies" })).toBeVisible();
  await press(page, "Cancel");
  await expect(figure(page, "Significance profile")).toHaveCount(0);
});

test("a node is found by its name and shown among its neighbours", async ({ page }) => {
  await open(page, "#data=karate&shape=triangle");
  await drop(page, { "friends.csv": "source,target\nAnna,Bo\nAnna,Ann\nBo,Ann\nAnna,Cy\nCy,Di\n" });
  const [nodes, search] = [pane(page, "node"), page.getByRole("searchbox", { name: "Find a node by name" })];
  await search.fill("nobody");
  await expect(nodes).toContainText("No node has such a name.");
  await search.fill("ANN");
  await expect(nodes.locator(".node-list button")).toHaveText(["Ann 2 neighbours", "Anna 3 neighbours"]);
  await search.fill("anna");
  await search.press("Enter");
  await expect(nodes).toContainText("3 neighbours, with 1 edge among them.");
  await expect(pane(page, "graph")).toContainText("rooted at node Anna");
  await expect(pane(page, "graphlets").getByRole("rowheader").first()).toHaveText("Node Anna");

  const { canvas, position } = await findTip(page, "Neighbourhood", /^Cy · 2 neighbours/);
  await canvas.click({ position });
  await expect(nodes.getByRole("heading")).toHaveText("Node Cy");
  await press(page, "Choose no node");
  await expect.poll(() => inLink(page, "node")).toBeNull();
});

test("the counts at each node colour the drawing, and are exported", async ({ page }) => {
  await open(page, "#data=karate&shape=triangle");
  const before = await pixels(page, "Selected graph");
  await press(page, "Node counts");
  await expect.poll(() => pixels(page, "Selected graph")).not.toBe(before);
  await expect.poll(() => inLink(page, "node-style")).toBe("counts");
  await findTip(page, "Selected graph", /^1 · .*triangle: 18$/);
  const counts = rowsOf(await exported(page, "Counts at each node as CSV"));
  expect(counts[0]).toEqual(["graph", "node", "shape", "count"]);
  expect(counts).toContainEqual(["1", "34", "triangle", "15"]);
});

test("one network has no controls for comparing graphs, and a set has none for one network", async ({
  page,
}) => {
  for (const [data, forSet] of [
    ["karate", 0],
    ["mutag", 1],
  ] as const) {
    await open(page, `#data=${data}`);
    await reload(page);
    await press(page, "Settings");
    await expect(page.getByRole("combobox", { name: "Method" })).toHaveCount(forSet);
    await expect(page.locator('[data-setting="kernel"]')).toHaveCount(forSet);
    await expect(page.locator('[data-setting="copies"]')).toHaveCount(1 - forSet);
    await expect(page.getByRole("tab", { name: "Motifs" })).toHaveCount(1 - forSet);
    await button(page, "Export").click();
    await expect(button(page, "Gram matrix as CSV")).toHaveCount(forSet);
    await page.keyboard.press("Escape");
  }
});

test("Gnutella fills its pane, and its glow can be seen", async ({ page }) => {
  await open(page, "#data=karate");
  await drop(page, outsideData("formats/snap_p2p-Gnutella08.txt"));
  await idle(page);
  const seen = await figure(page, "Selected graph").evaluate((canvas: HTMLCanvasElement) => {
    const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const columns = new Set<number>();
    let glowing = 0;
    for (let at = 0; at < data.length; at += 4) {
      if (data[at + 3] > 0 && data[at + 2] < 230) columns.add((at / 4) % width);
      if (data[at] - data[at + 2] > 120) glowing++;
    }
    return { across: (Math.max(...columns) - Math.min(...columns)) / width, glowing };
  });
  expect(seen.across).toBeGreaterThan(0.85);
  expect(seen.glowing).toBeGreaterThan(2000);
});
