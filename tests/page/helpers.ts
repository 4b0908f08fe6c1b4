import { existsSync, readFileSync } from "node:fs";
import { type Page, test as base, expect } from "@playwright/test";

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

export async function idle(page: Page) {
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

export const rowsOf = (csv: Buffer | string) =>
  String(csv)
    .trim()
    .split("\n")
    .map((line) => line.split(","));

export const pane = (page: Page, id: string) => page.locator(`[data-pane="${id}"]`);

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

export const figure = (page: Page, name: string) => page.getByRole("application", { name });

export const pixels = (page: Page, name: string) =>
  figure(page, name).evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());

export const inLink = (page: Page, name: string) => new URLSearchParams(page.url().split("#")[1]).get(name);
