import type { Page } from "@playwright/test";
import {
  commandLine,
  button,
  drop,
  expect,
  exported,
  findTip,
  idle,
  inLink,
  open,
  openTab,
  outsideData,
  pane,
  pixels,
  press,
  rowsOf,
  test,
} from "./helpers";

const scatter = (page: Page) => page.getByRole("application", { name: "Kernel PCA" });
const heading = (page: Page) => pane(page, "graph").getByRole("heading", { level: 2 });

/** Three graphs: a triangle, a path and a lone node. */
const TINY = {
  "T_A.txt": "1, 2\n2, 3\n3, 1\n4, 5\n5, 6\n",
  "T_graph_indicator.txt": "1\n1\n1\n2\n2\n2\n3\n",
};

test("it opens on MUTAG with the check values", async ({ page }) => {
  await open(page);
  await press(page, "Settings");
  await expect(page.getByText("a = 12.102")).toBeVisible();
  await expect(page.getByRole("textbox", { name: "Gamma γ" })).toHaveAttribute("placeholder", "0.08303");
  await expect(page.getByRole("button", { name: "wedge at C: 48, 817.8" })).toBeVisible();
  await openTab(page, "Formula");
  await expect(pane(page, "formula")).toContainText("1,061.51");
  await expect(pane(page, "kpca")).toContainText("166 distinct vectors");
  const first = rowsOf(await exported(page, "Coordinates as CSV"))[1]
    .slice(2)
    .map(Number);
  [0.090738, -0.370615, -0.374473].forEach((value, axis) => expect(first[axis]).toBeCloseTo(value, 5));
  expect(String(await exported(page, "Kernel PCA as SVG"))).toMatch(
    /not mutagenic.*PC1 \(18.6%\).*PC2 \(17.3%\).*PC3 \(15.2%\)/s,
  );
  const measures = await page.evaluate(() => performance.getEntriesByType("measure").map(({ name }) => name));
  expect(measures).toEqual(["read", "count", "gram", "kpca"]);
});

for (const [sample, settings] of [
  ["Cuneiform", {}],
  ["Cuneiform", { kernel: "minmax", context: "2", depth: "1" }],
  ["MUTAG", { kernel: "sigmoid", shapes: "wedge,path9,cycle10" }],
] as const) {
  test(`WebAssembly agrees with native code on ${sample} under ${JSON.stringify(settings)}`, async ({
    page,
  }) => {
    await open(page, `#${new URLSearchParams({ data: sample.toLowerCase(), ...settings })}`);
    const options = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, value]);
    for (const [command, title] of [
      ["count", "Counts"],
      ["gram", "Gram matrix"],
      ["kpca", "Coordinates"],
    ]) {
      // The page writes a class by its name, and the command line by its code.
      const cells = (csv: Buffer) =>
        rowsOf(csv).flatMap((row) => (command === "kpca" ? row.toSpliced(1, 1) : row));
      const native = cells(commandLine(command, `www/samples/${sample}.zip`, ...options));
      const wasm = cells(await exported(page, `${title} as CSV`));
      expect(wasm.length).toBe(native.length);
      expect(
        wasm.filter((cell, place) => cell !== native[place] && !(Math.abs(+cell - +native[place]) < 1e-8)),
      ).toEqual([]);
    }
  });
}

test("a cell lights its occurrences, all at once or one at a time", async ({ page }) => {
  await open(page);
  const rings = await pixels(page, "Selected graph");
  await page.getByRole("button", { name: "star3 at C" }).click();
  await expect(pane(page, "graph")).toContainText("star3 rooted at C5 occurrences");
  await openTab(page, "Formula");
  await expect(pane(page, "formula")).toContainText("145.761");
  await expect.poll(() => pixels(page, "Selected graph")).not.toBe(rings);
  for (const [way, shown] of [
    ["Next", 1],
    ["Next", 2],
    ["Previous", 1],
    ["Previous", 5],
  ]) {
    await page.getByRole("button", { name: `${way} occurrence` }).click();
    await expect(pane(page, "graph")).toContainText(`occurrence ${shown} of 5`);
  }
});

test("a click on a node shows what is rooted there", async ({ page }) => {
  await open(page);
  const { canvas, position } = await findTip(page, "Selected graph", /· N ·/);
  await canvas.click({ position });
  await expect(page.getByRole("button", { name: "star3 at this node: 1," })).toBeVisible();
  await expect(pane(page, "graph")).toContainText("rooted at node 15");
});

test("clicks cycle through the graphs that share a point", async ({ page }) => {
  await open(page, "#plane=12");
  const { canvas, position } = await findTip(page, "Kernel PCA", /3 share this point/);
  const sharing = (await page.locator(".tip").innerText()).match(/Graph \d+/g) ?? [];
  expect(sharing).toHaveLength(3);
  for (const name of [...sharing, sharing[0]]) {
    await canvas.click({ position });
    await expect(heading(page)).toHaveText(name);
  }
});

test("the scatter turns, zooms and picks by mouse and by keyboard", async ({ page }) => {
  await open(page);
  const camera = () => inLink(page, "camera")?.split(",").map(Number) ?? [];
  await scatter(page).dragTo(scatter(page), {
    sourcePosition: { x: 100, y: 200 },
    targetPosition: { x: 200, y: 220 },
  });
  await expect.poll(() => camera().length).toBe(5);
  const [yaw] = camera();
  await page.mouse.wheel(0, -200);
  await expect.poll(() => camera()[2]).toBeGreaterThan(1.2);
  await scatter(page).press("ArrowLeft");
  await expect.poll(() => camera()[0]).toBeGreaterThan(yaw);
  await scatter(page).press("0");
  await expect.poll(camera).toEqual([]);
  await scatter(page).press("Shift+ArrowUp");
  const [pointed] = (await page.locator(".tip").innerText()).match(/Graph \d+/) ?? [];
  await scatter(page).press("Enter");
  await expect(heading(page)).toHaveText(pointed);
});

test("a cell of the Gram matrix opens its pair", async ({ page }) => {
  await open(page, "#tab=gram");
  const { width } = await page.getByRole("application", { name: "Gram matrix" }).boundingBox();
  await page
    .getByRole("application", { name: "Gram matrix" })
    .click({ position: { x: width / 2 - 40, y: 150 } });
  const [, first, second, value] =
    /Graph (\d+) and Graph (\d+)\s+similarity (\S+)/.exec(await page.locator(".tip").innerText()) ?? [];
  await expect(heading(page)).toHaveText(`Graphs ${first} and ${second}`);
  await expect(pane(page, "graph")).toContainText(`Their similarity is ${value}`);
});

test("previous, next, a number and a neighbour each choose a graph", async ({ page }) => {
  await open(page);
  await page.getByRole("button", { name: "Previous graph" }).click();
  await expect(heading(page)).toHaveText("Graph 188");
  await page.getByRole("button", { name: "Next graph" }).click();
  await page.getByRole("button", { name: "Graph 44, 1.000 similarity, mutagenic" }).click();
  await expect(heading(page)).toHaveText("Graph 44");
  await page.getByLabel("Go to graph number").fill("17");
  await page.keyboard.press("Enter");
  await expect(heading(page)).toHaveText("Graph 17");
});

test("the picture follows a slider and a switch, without recounting", async ({ page }) => {
  await open(page);
  await press(page, "Settings");
  const before = await pixels(page, "Kernel PCA");
  await page.getByRole("slider", { name: "Well depth" }).fill("1");
  await expect(page.getByText("a = 2.5953")).toBeVisible();
  await expect(page.getByRole("button", { name: /wedge at C.*past the turning point/ })).toBeVisible();
  await expect.poll(() => pixels(page, "Kernel PCA")).not.toBe(before);
  await page.getByRole("switch", { name: "path5" }).uncheck();
  await idle(page);
  expect(String(await exported(page, "Vectors as CSV"))).not.toContain("path5");
  expect(await page.evaluate(() => performance.getEntriesByName("count").length)).toBe(1);
});

test("parameters with no valid entropy are explained, and the page recovers", async ({ page }) => {
  await open(page, "#sigma=5");
  await expect(page.getByRole("alert")).toContainText("is not positive");
  await press(page, "Settings");
  await page.getByRole("button", { name: "Reset to defaults" }).click();
  await expect(heading(page)).toHaveText("Graph 1");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a tiny set gives a plain note, and a failed load leaves it in place", async ({ page }) => {
  await open(page);
  await drop(page, TINY);
  await expect(pane(page, "kpca")).toContainText("A vector of zeros stands for");
  await expect(page.locator("main")).not.toContainText("NaN");
  await drop(page, { ...TINY, "T_A.txt": "1, 2\n3, 4\n" });
  await expect(page.getByRole("alert")).toContainText("T_A.txt, line 2");
  expect(rowsOf(await exported(page, "Coordinates as CSV"))).toHaveLength(4);
});

test("a single network has the room to itself, until its nodes are compared", async ({ page }) => {
  await open(page);
  await drop(page, { "kite.csv": "source,target\na,b\nb,c\nc,a\nc,d\n" });
  await expect(heading(page)).toHaveText("kite");
  for (const absent of [scatter(page), button(page, "Compare"), button(page, "Next graph")])
    await expect(absent).toHaveCount(0);
  await button(page, "Compare its nodes").click();
  await expect(scatter(page)).toBeVisible();
  await expect(pane(page, "graph")).toContainText("of 4");
});

test("on a small laptop all twelve shapes fit the table", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await open(page, "#data=karate");
  await expect(pane(page, "graphlets").getByRole("switch")).toHaveCount(12);
  await expect(page.locator(".graphlet-grid")).toHaveAttribute("data-cut", "");
});

/** Dense graphs that take many seconds each. */
function heavySet() {
  const [nodes, edges] = [1500, [] as string[]];
  for (let graph = 0; graph < 3; graph++) {
    for (let a = 1; a <= nodes; a++) {
      for (let b = 1; b < a; b++)
        if ((a * a + b * b * b + graph) % 7 < 3) edges.push(`${graph * nodes + a},${graph * nodes + b}`);
    }
  }
  return {
    "H_A.txt": edges.join("\n"),
    "H_graph_indicator.txt": [1, 2, 3].map((graph) => `${graph}\n`.repeat(nodes)).join(""),
  };
}

test("long work shows progress, and Cancel stops it", async ({ page }) => {
  await open(page, "#workers=1");
  const dropping = drop(page, heavySet());
  await expect(page.getByRole("progressbar", { name: "Counting graphlets" })).toBeVisible({
    timeout: 60_000,
  });
  await page.getByRole("button", { name: "Cancel" }).click();
  await dropping;
  await expect(page.getByRole("button", { name: "Resume" })).toBeVisible();
  await expect(scatter(page)).toHaveCount(0);
  await page.getByLabel("Dataset").selectOption("mutag");
  await expect(pane(page, "kpca")).toContainText("166 distinct vectors");
});

test("a worker that dies is replaced, and the user is told why", async ({ page }) => {
  await open(page);
  await page.workers()[0].evaluate(() => void setTimeout(() => new ArrayBuffer(2 ** 53)));
  await expect(page.getByRole("alert")).toContainText("ran out of memory");
  await page.getByRole("button", { name: "Resume" }).click();
  await expect(pane(page, "kpca")).toContainText("166 distinct vectors");
});

test("the page asks for nothing but its own files, and may not", async ({ page, context, baseURL }) => {
  const requests: string[] = [];
  context.on("request", (request) => requests.push(`${request.method()} ${request.url()}`));
  await open(page);
  await drop(page, TINY);
  await exported(page, "Kernel PCA as PNG");
  const own = new RegExp(`^GET (blob:.*|${baseURL}[\\w./-]*)$`);
  expect(requests.filter((request) => !own.test(request))).toEqual([]);

  // The same server under another name is another origin.
  const other = page.url().replace("127.0.0.1", "localhost");
  const tryFetch = (url: string) =>
    fetch(url, { mode: "no-cors" }).then(
      () => "sent",
      () => "blocked",
    );
  expect(await page.evaluate(tryFetch, page.url())).toBe("sent");
  expect(await page.evaluate(tryFetch, other)).toBe("blocked");
  expect(await page.workers()[0].evaluate(tryFetch, other)).toBe("blocked");
});

for (const [name, graphs] of Object.entries({
  PTC_MR: 344,
  PROTEINS: 1113,
  DD: 1178,
  NCI1: 4110,
  ENZYMES: 600,
  "IMDB-BINARY": 1000,
})) {
  test(`${name} gives a picture`, async ({ page }) => {
    const path = outsideData(`tu/${name}.zip`);
    await open(page);
    await drop(page, path);
    await expect(page.getByRole("alert")).toHaveCount(0);
    await expect(scatter(page)).toBeVisible();
    const rows = rowsOf(await exported(page, "Coordinates as CSV")).slice(1);
    expect(
      rows.filter((row) => row.slice(2, 5).every((cell) => Number.isFinite(parseFloat(cell)))),
    ).toHaveLength(graphs);
  });
}

test("an export that is made in pieces comes out whole", async ({ page }) => {
  const count = 1500;
  await open(page);
  const chains = Array.from({ length: count }, (_, place) => "C".repeat(3 + (place % 7)));
  await drop(page, { "chains.smi": chains.join("\n") });
  const npy = await exported(page, "Gram matrix as NPY");
  const values = npy.subarray(10 + npy.readUInt16LE(8));
  expect(values.length).toBe(8 * count * count);
  expect(chains.filter((_, place) => values.readDoubleLE(8 * place * (count + 1)) !== 1)).toEqual([]);
});
