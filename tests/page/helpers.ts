import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { type FrameLocator, type Page, test as base, expect } from "@playwright/test";

export { expect };

/** Fails any test during which the page throws. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    await use(page);
    expect(errors).toEqual([]);
  },
});

export async function idle(page: Page | FrameLocator) {
  await expect(page.locator("main")).toHaveAttribute("aria-busy", "false", { timeout: 100_000 });
}

export async function open(page: Page, hash = "") {
  await page.goto(`./${hash}`);
  await idle(page);
}

/** Opens files, given as paths or as their names and texts. */
export async function drop(page: Page, files: string | string[] | Record<string, string>) {
  const given =
    typeof files === "string" || Array.isArray(files)
      ? files
      : Object.entries(files).map(([name, text]) => ({
          name,
          mimeType: "text/plain",
          buffer: Buffer.from(text),
        }));
  await page.locator("input[type=file]").first().setInputFiles(given);
  await idle(page);
}

/** The path of a file in ../shared/data, which is not part of the project. Skips the test where it is absent. */
export function outsideData(name: string) {
  const path = `../shared/data/${name}`;
  test.skip(!existsSync(path), `${path} is absent`);
  return path;
}

/** Saves something from the Export menu, such as "Coordinates as CSV". */
export async function exported(page: Page, what: string) {
  await page.getByRole("button", { name: "Export", exact: true }).click();
  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name: what, exact: true }).click();
  const bytes = readFileSync(await (await saving).path());
  await page.keyboard.press("Escape");
  return bytes;
}

/** What the command line prints. Unless `npm test` has built it, Cargo may have to. */
export function commandLine(...args: string[]) {
  test.setTimeout(20 * 60_000);
  const [command, ...first] = process.env.LSEK_BINARY
    ? [process.env.LSEK_BINARY]
    : ["cargo", "run", "--quiet", "--"];
  return execFileSync(command, [...first, ...args], { maxBuffer: 1 << 26, stdio: "pipe" });
}

export const rowsOf = (csv: Buffer | string) =>
  String(csv)
    .trim()
    .split("\n")
    .map((line) => line.split(","));

export const pane = (page: Page, id: string) => page.locator(`[data-pane="${id}"]`);

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

/** Clicks a button, and waits for the work that it starts. */
export async function press(page: Page, name: string | RegExp) {
  await page.getByRole("button", { name, exact: true }).click();
  await idle(page);
}

export async function goTo(page: Page, view: string) {
  await page.getByRole("link", { name: view, exact: true }).click();
  await idle(page);
}

export async function reload(page: Page) {
  await page.reload();
  await idle(page);
}

export const banner = (page: Page) => page.getByRole("complementary", { name: "What was read" });

export const picker = (page: Page) => page.getByRole("combobox", { name: "Dataset" });

export const picked = (page: Page) => picker(page).locator("option:checked");

/** The user's own datasets in the picker. */
export const ownDatasets = (page: Page) => picker(page).locator('option[value^="file:"]');

export async function pick(page: Page, label: string) {
  await picker(page).selectOption({ label });
  await idle(page);
}

/** A line of the open summary. */
export const fact = (page: Page, item: string) =>
  page
    .getByRole("dialog")
    .getByRole("row")
    .filter({ has: page.getByRole("rowheader", { name: item, exact: true }) })
    .getByRole("cell");

/** Checks some lines of the summary of the dataset on view. */
export async function expectFacts(page: Page, facts: Record<string, string>) {
  await button(page, "About this data").click();
  for (const [item, value] of Object.entries(facts)) await expect(fact(page, item), item).toHaveText(value);
  await page.keyboard.press("Escape");
}

/** Changes a reading choice in the summary. */
export async function chooseReading(page: Page, title: string, value: string) {
  await button(page, "About this data").click();
  await page.getByRole("combobox", { name: title }).selectOption(value);
  await idle(page);
  await page.keyboard.press("Escape");
}

/** Names a class or a ticker in the open summary. */
export async function rename(page: Page, key: string, name: string) {
  await page.getByLabel(`Name of ${key}`, { exact: true }).fill(name);
  await page.keyboard.press("Tab");
  await idle(page);
}

/** Opens an address as someone else would, with nothing stored. */
export async function inNewBrowser(page: Page, address = page.url().split("#")[0]) {
  const other = await page.context().browser().newPage({ baseURL: address });
  await other.goto(address);
  await idle(other);
  return other;
}

export async function dropWorkspace(page: Page, buffer: Buffer) {
  await page
    .locator("input[type=file]")
    .first()
    .setInputFiles({ name: "saved.lsek", mimeType: "application/zip", buffer });
  await idle(page);
}

export const figure = (page: Page | FrameLocator, name: string) => page.getByRole("application", { name });

export const pixels = (page: Page, name: string) =>
  figure(page, name).evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());

export const inLink = (page: Page, name: string) => new URLSearchParams(page.url().split("#")[1]).get(name);

export async function openTab(page: Page, name: string) {
  await page.getByRole("tab", { name, exact: true }).click();
  await idle(page);
}

/** Moves the mouse over a figure until its tip says something, and gives that point. */
export async function findTip(page: Page, name: string, words: RegExp) {
  const canvas = page.getByRole("application", { name });
  const position = await canvas.evaluate(async (element, source) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    for (let y = 4; y < height; y += 6) {
      for (let x = 0; x < width; x += 6) {
        element.dispatchEvent(new PointerEvent("pointermove", { clientX: left + x, clientY: top + y }));
        await new Promise(queueMicrotask);
        await new Promise(queueMicrotask);
        const tip = element.parentElement?.querySelector<HTMLElement>(".tip");
        if (!new RegExp(source).test(tip?.textContent ?? "")) continue;
        // A tip's place is the middle of what it describes.
        return {
          x: (parseFloat(tip.style.left) * width) / 100,
          y: (parseFloat(tip.style.top) * height) / 100,
        };
      }
    }
    throw new Error("no such tip");
  }, words.source);
  await canvas.hover({ position });
  return { canvas, position };
}

/** Draws a loop round all of a figure that lies to the right of a share of its width. */
export async function lasso(page: Page, name: string, from: number, within: Page | FrameLocator = page) {
  const { x, y, width, height } = await figure(within, name).boundingBox();
  await page.mouse.move(x + from * width, y + 40);
  await page.mouse.down();
  for (const [across, down] of [
    [from, -0.02],
    [1.02, -0.02],
    [1.02, 1],
    [from, 1],
  ])
    await page.mouse.move(x + across * width, y + down * height, { steps: 3 });
  await page.mouse.up();
  await idle(within);
}
