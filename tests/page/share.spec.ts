import { hash } from "node:crypto";
import type { Page } from "@playwright/test";
import { drop, expect, idle, inNewBrowser, open, pane, press, test } from "./helpers";

const SMILES = { "three.csv": "smiles,class\nCCO,a\nc1ccccc1,b\nCC(C)N,a\n" };

const go = (page: Page, name: string) => page.getByRole("link", { name, exact: true }).click();
const current = (page: Page) => page.locator('[aria-current="page"]');
const notes = (page: Page) => page.getByRole("complementary", { name: "Messages" });

async function shared(page: Page, field = "Link to this picture") {
  await page.getByRole("button", { name: "Share", exact: true }).click();
  const text = await page.getByLabel(field, { exact: true }).inputValue();
  await page.keyboard.press("Escape");
  return text;
}

async function setTo(page: Page, name: string, value: string) {
  await page.getByRole("textbox", { name, exact: true }).fill(value);
  await page.keyboard.press("Enter");
  await idle(page);
}

async function dragAcross(page: Page, id: string) {
  const canvas = pane(page, id).locator("canvas").first();
  // Whole pixels give a camera that the link's three decimals hold exactly.
  const [x, y] = Object.values(await canvas.boundingBox()).map(Math.round);
  await page.mouse.move(x + 200, y + 150);
  await page.mouse.down();
  await page.mouse.move(x + 300, y + 170, { steps: 2 });
  await page.mouse.up();
  await page.mouse.move(0, 0);
}

/** A pane's words and the pixels of its figures. */
const picture = (page: Page, id: string) =>
  pane(page, id)
    .evaluate((element) => [
      element.innerText,
      ...[...element.querySelectorAll("canvas")].map((canvas) => canvas.toDataURL()),
    ])
    .then(([words, ...images]) => [words, ...images.map((image) => hash("sha1", image))]);

async function expectReopens(page: Page, ids: string[]) {
  await idle(page);
  const tab = await inNewBrowser(page, await shared(page));
  for (const id of ids) {
    await expect(async () => expect(await picture(tab, id), id).toEqual(await picture(page, id))).toPass({
      timeout: 15_000,
    });
  }
  await expect(notes(tab)).toBeEmpty();
}

test("a link reopens the same picture in Explore", async ({ page }) => {
  await open(page);
  await press(page, "Settings");
  await setTo(page, "Well depth", "2");
  await press(page, "Settings");
  await page.getByRole("switch", { name: "path5" }).click();
  await page.getByRole("button", { name: "Next graph" }).click();
  await page.getByRole("button", { name: /^wedge at O/ }).click();
  await page.getByRole("button", { name: "Next occurrence" }).click();
  await dragAcross(page, "kpca");
  await expect(page).toHaveURL(/depth=2.*graph=2.*camera=/);
  await expectReopens(page, ["kpca", "graph", "graphlets", "neighbours"]);
});

test("a link reopens the same picture in Market", async ({ page }) => {
  await open(page, "#data=nyse23");
  await expect(current(page)).toHaveText("Market");
  await setTo(page, "Window", "40");
  await page.getByRole("button", { name: "Log", exact: true }).click();
  await dragAcross(page, "timeline");
  await expect(page).toHaveURL(/window=40.*day=/);
  await expectReopens(page, ["timeline", "day", "path"]);
});

test("a link reopens the article at its section, with its figures as they were", async ({ page }) => {
  await open(page, "#view=learn");
  await go(page, "From counts to entropy");
  await setTo(page, "Well depth", "1");
  await expect(page).toHaveURL(/section=entropy&learn-depth=1$/);
  const tab = await inNewBrowser(page, page.url());
  await expect(tab.getByRole("heading", { name: "From counts to entropy" })).toBeInViewport();
  await expect(pane(tab, "well")).toContainText("2.5953");
  await go(page, "Explore");
  expect(await shared(page)).toMatch(/#view=explore&data=mutag$/);
});

test("Share keeps the reader's section", async ({ page }) => {
  await open(page, "#view=learn");
  await go(page, "Drawing the border");
  await expect(page.getByRole("button", { name: "Share", exact: true })).toBeInViewport({ ratio: 1 });
  expect(await shared(page)).toMatch(/section=svm$/);
});

test("Back and Forward retrace the steps, of which a slide is one and a turn is none", async ({ page }) => {
  await page.goto("./credits.txt");
  await open(page);
  await page.getByRole("button", { name: "Next graph" }).click();
  await dragAcross(page, "kpca");
  await press(page, "Settings");
  await page.getByRole("slider", { name: "Well depth" }).evaluate(async (slider: HTMLInputElement) => {
    for (const depth of ["9", "6", "3"]) {
      slider.value = depth;
      await slider.dispatchEvent(new Event("input"));
    }
  });
  await go(page, "Market");
  await idle(page);

  const depth = page.getByRole("textbox", { name: "Well depth" });
  await page.goBack();
  await expect(current(page)).toHaveText("Explore");
  await expect(depth).toHaveValue("3");
  await page.goBack();
  await expect(depth).toHaveValue("12");
  await expect(pane(page, "graph")).toContainText("Graph 2");
  await expect(page).toHaveURL(/camera=/);
  await page.goBack();
  await expect(pane(page, "graph")).toContainText("Graph 1");
  for (let step = 0; step < 3; step++) await page.goForward();
  await expect(pane(page, "day")).toContainText("19 Oct 1987");
  for (let step = 0; step < 4; step++) await page.goBack();
  await expect(page).toHaveURL(/credits.txt$/);
});

test("bad values fall back to their defaults, each with a note", async ({ page }) => {
  const bad = {
    view: "nowhere",
    data: "nothing",
    depth: "-3",
    kernel: "cubic",
    camera: "1,2",
    graph: "two",
    day: "1987-02-30",
  };
  await open(page, `#${new URLSearchParams({ ...bad, flavour: "1", beta: "2" })}`);
  for (const [name, value] of Object.entries(bad))
    await expect(notes(page)).toContainText(`${name} cannot be "${value}"`);
  await expect(notes(page)).toContainText('"flavour"');
  await expect(pane(page, "kpca")).toContainText("188 graphs");
  await expect(page).toHaveURL(/#view=explore&data=mutag&beta=2$/);
});

test("a link made on one's own data asks for the file, and then shows the same picture", async ({ page }) => {
  await open(page);
  await drop(page, SMILES);
  await page.getByRole("button", { name: "Next graph" }).click();
  await page.getByRole("button", { name: "Share", exact: true }).click();
  await expect(page.getByRole("dialog")).toContainText("Your data is not in it");
  await page.keyboard.press("Escape");

  const tab = await inNewBrowser(page, await shared(page));
  await expect(tab.getByRole("status")).toContainText("three.csv");
  await drop(tab, SMILES);
  await expect(pane(tab, "graph")).toContainText("Graph 2");
  await expect(pane(tab, "graph")).toContainText("of 3");
  await expect(notes(tab)).toBeEmpty();
});

for (const view of ["explore", "classify", "market", "learn"]) {
  test(`each pane of ${view} can be embedded alone in another page`, async ({ page }) => {
    await open(page, `#view=${view}`);
    await page.getByRole("button", { name: "Share", exact: true }).click();
    const frames = new Map<string, string>();
    for (const option of await page.getByLabel("Pane to embed").locator("option").all()) {
      const id = await option.getAttribute("value");
      await page.getByLabel("Pane to embed").selectOption(id);
      frames.set(id, await page.getByLabel("HTML", { exact: true }).inputValue());
    }
    expect(frames.size).toBeGreaterThan(2);

    await page.route("**/slides.html", (route) => route.fulfill({ contentType: "text/html", body: "" }));
    await page.goto("../slides.html");
    for (const [id, html] of frames) {
      await page.setContent(html);
      const main = page.frameLocator("iframe").locator("main");
      await expect(main).toHaveAttribute("aria-busy", "false");
      await expect(main.locator("[data-pane]")).toHaveAttribute("data-pane", id);
      await expect(page.frameLocator("iframe").getByRole("navigation")).toHaveCount(0);
      const overflow = await main.evaluate(() => document.documentElement.scrollWidth - innerWidth);
      expect(overflow, id).toBeLessThanOrEqual(0);
      for (const canvas of await main.locator("canvas").all())
        expect((await canvas.boundingBox()).height, id).toBeGreaterThan(40);
    }
  });
}

test("a narrow embed still has room for its figure", async ({ page }) => {
  await page.setViewportSize({ width: 420, height: 600 });
  for (const id of ["kpca", "gram", "formula"]) {
    await open(page, `#embed=1&pane=${id}`);
    expect((await pane(page, id).locator("canvas").boundingBox()).height, id).toBeGreaterThan(250);
  }
});

test("embedding shows the main pane where the link names none that exists", async ({ page }) => {
  await open(page, "#view=market&embed=1&pane=kpca");
  await expect(notes(page)).toContainText('pane cannot be "kpca"');
  await expect(page.locator("[data-pane]")).toHaveAttribute("data-pane", "timeline");
});

test("the presenter switch enlarges type and markers, and stays in the link", async ({ page }) => {
  await open(page);
  const sizes = () =>
    pane(page, "kpca").evaluate((element) => ({
      type: parseFloat(getComputedStyle(element.querySelector("h2")).fontSize),
      ink: element.querySelector("canvas").getContext("2d").getTransform().a,
    }));
  const before = await sizes();
  await page.getByRole("button", { name: /^Presenter/ }).click();
  await expect.poll(async () => (await sizes()).ink / before.ink).toBeCloseTo(1.3, 1);
  expect((await sizes()).type / before.type).toBeCloseTo(1.3);
  await expect(page).toHaveURL(/presenter=1/);
});
