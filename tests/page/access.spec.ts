import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { drop, expect, idle, inLink, open, pane, test } from "./helpers";

const AXE = readFileSync("node_modules/axe-core/axe.min.js", "utf8");
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Brings each view to its fullest state. */
const VIEWS: Record<string, (page: Page) => Promise<void>> = {
  explore: (page) => open(page, "#view=explore&pair=2&depth=1"),
  editor: (page) => open(page, "#view=explore&edit=copy,drop:7-8&why=prediction"),
  async browser(page) {
    await open(page, "#tab=graphs&group=2,3&has=cycle6&beside=wl");
    await page.getByRole("button", { name: "Settings" }).click();
  },
  gallery: (page) => open(page, "#data=toys&tab=graphs&gallery=1"),
  baseline: (page) => open(page, "#method=wl&lit-entry=1"),
  network: (page) => open(page, "#data=karate&tab=motifs&node=1"),
  async classify(page) {
    await open(page, "#view=classify&methods=lsek,wl");
    await page.getByRole("button", { name: /^Run/ }).first().click();
    await idle(page);
  },
  market: (page) => open(page, "#view=market"),
  async learn(page) {
    await open(page, "#view=learn");
    for (const figure of await page.locator("figure").all()) {
      await figure.scrollIntoViewIfNeeded();
      await expect(figure.locator("canvas").first()).toBeVisible();
    }
    await idle(page);
  },
};

async function expectAccessible(page: Page, what: string) {
  await page.evaluate(`window.axe || ${AXE}`);
  const { violations, passes } = await page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
  const grave = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  const found = grave.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  expect(passes.length).toBeGreaterThan(10);
  expect.soft(found, what).toEqual([]);
}

async function expectDialogsAccessible(page: Page) {
  for (const name of [/^Help$/, /^New graph$/, /^Share$/, /^Export$/, /^About this data/, /^Numbers: /]) {
    await page.getByRole("button", { name }).first().press("Enter");
    await expect(page.getByRole("dialog")).toBeVisible();
    await expectAccessible(page, String(name));
    await page.keyboard.press("Escape");
  }
}

for (const colorScheme of ["light", "dark"] as const) {
  test.describe(`axe-core finds nothing serious in the ${colorScheme} theme`, () => {
    test.use({ colorScheme, reducedMotion: "reduce" });
    for (const [name, show] of Object.entries(VIEWS)) {
      test(name, async ({ page }) => {
        await show(page);
        await expectAccessible(page, name);
      });
    }
    test("dialogs and messages", async ({ page }) => {
      await open(page, "#depth=deep");
      await drop(page, { "broken.graphml": "<graphml><graph>" });
      await expect(page.getByRole("alert")).toBeVisible();
      await expectAccessible(page, "messages");
      await expectDialogsAccessible(page);
    });
  });
}

test("every setting, in every view, explains itself", async ({ page }) => {
  for (const view of ["explore", "classify", "market"]) {
    await open(page, `#view=${view}`);
    if (view === "explore") await page.getByRole("button", { name: "Settings" }).click();
    await page.locator("main details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
    const settings = await page.locator("main .setting").all();
    expect(settings.length).toBeGreaterThan(5);
    for (const setting of settings) {
      await setting.getByRole("button", { name: /^Explain/ }).press("Enter");
      await expect(setting.locator(".hint")).toHaveText(/^\S+( \S+){3,}\./);
    }
  }
});

/** Presses Tab until something has the focus, which must then show. */
async function tabTo(page: Page, target: Locator) {
  await expect(target).toBeAttached();
  const isBehind = await target.evaluate((it) =>
    Boolean(it.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING),
  );
  for (let presses = 0; presses < 150; presses++) {
    if (await target.evaluate((it) => it === document.activeElement)) break;
    await page.keyboard.press(isBehind ? "Shift+Tab" : "Tab");
  }
  await expect(target).toBeFocused();
  await expect(target).toBeInViewport();
  await expect(target).not.toHaveCSS("outline-style", "none");
}

test("the main job by keyboard alone", async ({ page }) => {
  const press = async (target: Locator, ...keys: string[]) => {
    await tabTo(page, target);
    for (const key of keys) await page.keyboard.press(key);
    await idle(page);
  };
  const button = (name: string | RegExp) => page.getByRole("button", { name, exact: true }).first();
  const link = (name: string) => page.getByRole("link", { name, exact: true });
  await open(page);

  const choosing = page.waitForEvent("filechooser");
  await press(button("Open files"), "Enter");
  await (await choosing).setFiles("www/samples/MUTAG.zip");
  await expect(page).toHaveURL(/data=file:/);
  await press(button("Settings"), "Enter");
  await press(page.getByRole("slider", { name: "Well depth" }), "ArrowLeft");
  await expect(page).toHaveURL(/depth=11.9/);
  await press(pane(page, "kpca").getByRole("application"), "ArrowLeft", "Shift+ArrowRight", "Enter");
  await expect(page).toHaveURL(/graph=\d+.*camera=/);
  await press(button("Next occurrence"), "Enter");
  await expect(page).toHaveURL(/occurrence=1/);
  await press(pane(page, "graphlets").getByRole("button", { pressed: true }), "ArrowLeft");
  await expect(page).toHaveURL(/shape=/);

  const saving = page.waitForEvent("download");
  await press(button("Export"), "Enter");
  await press(button("Coordinates as CSV"), "Enter", "Escape");
  expect(readFileSync(await (await saving).path(), "utf8")).toContain("pc3");
  await expect(button("Export")).toBeFocused();

  await press(link("Classify"), "Enter");
  await press(button(/^Run/), "Enter");
  await expect(pane(page, "scores")).toContainText(/8\d\.\d/);
  await press(link("Market"), "Enter");
  await press(pane(page, "timeline").locator("canvas"), "ArrowLeft");
  await expect(pane(page, "day")).toContainText("16 Oct 1987");
  await press(link("Learn"), "Enter");
  await press(link("Drawing the border"), "Enter");
  await press(page.getByRole("slider", { name: /^Penalty/ }), "ArrowRight");
  await expect(page).toHaveURL(/learn-cost=30/);
});

for (const reducedMotion of ["reduce", "no-preference"] as const) {
  test(`points ${reducedMotion === "reduce" ? "jump if motion is to be reduced" : "glide otherwise"}`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    // Time stands still, so a glide stays at its start.
    await page.addInitScript(() => (performance.now = () => 0));
    await open(page, "#embed=1&depth=1");
    const pixels = () =>
      page.locator("canvas").evaluate(async (canvas: HTMLCanvasElement) => {
        await document.fonts.ready;
        await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
        return canvas.toDataURL();
      });
    const arrived = await pixels();
    await page.goto("about:blank");
    await open(page, "#embed=1");
    await pixels();
    await page.goto("./#embed=1&depth=1");
    await page.waitForFunction(() => performance.getEntriesByName("kpca").length > 1);
    await idle(page);
    expect((await pixels()) === arrived).toBe(reducedMotion === "reduce");
  });
}

test("the dataset's name can be read at every width, also when presenting", async ({ page }) => {
  for (const hash of ["", "#presenter=1"]) {
    await open(page, hash);
    for (const width of [768, 900, 1024, 1280]) {
      await page.setViewportSize({ width, height: 768 });
      expect((await page.getByLabel("Dataset").boundingBox()).width, `${width}`).toBeGreaterThan(90);
      await expect(page.getByRole("button", { name: "Export" })).toBeInViewport({ ratio: 1 });
    }
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  /** Moves fingers from one set of points on a figure to another. */
  async function touch(page: Page, canvas: Locator, from: number[][], to: number[][]) {
    await canvas.scrollIntoViewIfNeeded();
    const [box, session] = [await canvas.boundingBox(), await page.context().newCDPSession(page)];
    const at = (share: number) =>
      from.map(([x, y], id) => ({
        id,
        x: box.x + x + (to[id][0] - x) * share,
        y: box.y + y + (to[id][1] - y) * share,
      }));
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
    for (const share of [0.25, 0.5, 0.75, 1])
      await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(share) });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  const PINCH = [
    [
      [160, 150],
      [200, 150],
    ],
    [
      [100, 150],
      [260, 150],
    ],
  ] as [number[][], number[][]];

  for (const [name, show] of Object.entries(VIEWS)) {
    test(`${name} fits the screen and passes axe-core`, async ({ page }) => {
      await show(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
      await expectAccessible(page, name);
    });
  }

  test("a tap chooses, a drag turns, a pinch zooms, and a swipe scrolls", async ({ page }) => {
    await open(page);
    const scatter = pane(page, "kpca").getByRole("application");
    await touch(page, scatter, [[120, 150]], [[240, 150]]);
    await expect.poll(() => inLink(page, "camera")).toMatch(/,1,0,0$/);
    await touch(page, scatter, ...PINCH);
    await expect.poll(() => Number(inLink(page, "camera").split(",")[2])).toBeGreaterThan(2);
    await touch(page, scatter, [[180, 280]], [[180, 80]]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    await page.getByRole("tab", { name: "Gram matrix" }).tap();
    await pane(page, "gram").locator("canvas").tap();
    await expect(page).toHaveURL(/graph=\d+/);
  });

  test("a tap shows what a tooltip would, until the next touch", async ({ page }) => {
    await open(page);
    const words = page.getByText("Flat: PC1 across, PC2 up");
    await page.getByRole("button", { name: "1·2" }).tap();
    await expect(words).toBeInViewport({ ratio: 1 });
    await page.getByRole("button", { name: "Next graph" }).tap();
    expect(await words.count()).toBe(0);
  });

  test("the table of graphlets opens at its first column, and fades where it has more", async ({ page }) => {
    await open(page);
    const grid = page.locator(".graphlet-grid");
    await expect(grid).toHaveAttribute("data-cut", "");
    await open(page, "#data=karate");
    await expect(grid).toHaveAttribute("data-cut", "right");
    await expect(grid).toHaveCSS("mask-image", /gradient/);
  });

  test("the timeline is scrubbed and pinched", async ({ page }) => {
    await open(page, "#view=market");
    const timeline = pane(page, "timeline").locator("canvas");
    await touch(page, timeline, [[120, 150]], [[300, 150]]);
    await expect.poll(() => inLink(page, "day")).toMatch(/^200/);
    await touch(page, timeline, ...PINCH);
    await expect.poll(() => inLink(page, "span")).toMatch(/^199/);
  });
});
