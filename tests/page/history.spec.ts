import type { Locator, Page } from "@playwright/test";
import { button, expect, idle, inLink, open, pane, test } from "./helpers";

/** Longer than the pause after which a change by keys is a new step. */
const PAUSE_MILLISECONDS = 350;

/** Drags a slider's thumb to one end and then to the other, with pauses. It must follow the mouse all the way. */
async function dragOver(page: Page, slider: Locator) {
  await slider.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await slider.boundingBox();
  const [min, max, value] = await slider.evaluate((it: HTMLInputElement) => [+it.min, +it.max, +it.value]);
  const share = (value - min) / (max - min);
  await page.mouse.move(x + 7 + share * (width - 14), y + height / 2);
  await page.mouse.down();
  for (const end of share > 0.5 ? [1, 0] : [0, 1]) {
    for (const part of [0.5, 1]) {
      const to = end === 0 ? 0.5 - part * 0.6 : 0.5 + part * 0.6;
      await page.mouse.move(x + to * width, y + height / 2, { steps: 4 });
      await page.waitForTimeout(part === 1 ? PAUSE_MILLISECONDS : 0);
    }
    await expect(slider).toHaveValue(String(end === 0 ? min : max));
  }
  await page.mouse.up();
  return String(value);
}

async function unfold(page: Page) {
  await page.locator("main details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
}

for (const link of ["kernel=poly", "method=wl", "view=classify", "view=market"]) {
  test(`every slider of ${link} follows one drag over its whole range, which one Back undoes`, async ({
    page,
  }) => {
    test.slow();
    await open(page, `#${link}`);
    if (!link.startsWith("view")) await button(page, "Settings").click();
    await unfold(page);
    const sliders = await page.getByRole("slider").all();
    expect(sliders.length).toBeGreaterThan(3);
    for (const slider of sliders) {
      await idle(page);
      const before = await dragOver(page, slider);
      await page.goBack();
      await expect(slider).toHaveValue(before);
    }
  });
}

test("every slider of the article follows one drag over its whole range", async ({ page }) => {
  test.slow();
  await open(page, "#view=learn");
  for (const id of ["well", "map", "margin", "lift", "refinement"]) {
    await pane(page, id).evaluate((it) => it.scrollIntoView({ block: "center" }));
    await expect(pane(page, id).getByRole("slider").first()).toBeVisible();
    await idle(page);
    for (const slider of await pane(page, id).getByRole("slider").all()) await dragOver(page, slider);
  }
});

test("an embed adds nothing to its host's history", async ({ page, baseURL }) => {
  const frame = `<iframe src="${baseURL}#embed=1&amp;pane=graph" width="900" height="660"></iframe>`;
  await page.route("**/slides.html", (route) => route.fulfill({ contentType: "text/html", body: frame }));
  await page.goto("../slides.html");
  const steps = await page.evaluate(() => history.length);
  for (const number of [2, 3, 4]) {
    await page
      .frameLocator("iframe")
      .getByRole("button", { name: "Next graph" })
      .click({ delay: PAUSE_MILLISECONDS });
    await expect(page.frameLocator("iframe").getByRole("heading", { name: `Graph ${number}` })).toBeVisible();
  }
  expect(await page.evaluate(() => history.length)).toBe(steps);
});

test("the page goes on while the browser refuses history calls, and catches up afterwards", async ({
  page,
}) => {
  await open(page);
  await page.evaluate(() => {
    history.pushState = history.replaceState = () => {
      throw new DOMException("Attempt to use history more than 100 times per 10 seconds", "SecurityError");
    };
  });
  await button(page, "Next graph").click();
  await expect(pane(page, "graph")).toContainText("Graph 2");
  expect(inLink(page, "graph")).toBeNull();
  await page.evaluate(() => delete history.pushState && delete history.replaceState);
  await expect(page).toHaveURL(/graph=2/);
  await page.goBack();
  await expect(pane(page, "graph").getByRole("heading")).toHaveText("Graph 1");
});

test("scrubbing through 150 days makes few history calls", async ({ page }) => {
  await open(page, "#view=market");
  await page.evaluate(() => {
    const replace = history.replaceState.bind(history);
    document.body.dataset.calls = "0";
    history.replaceState = (...given) => {
      document.body.dataset.calls = String(+document.body.dataset.calls + 1);
      replace(...given);
    };
  });
  const { x, y } = await pane(page, "timeline").locator("canvas").boundingBox();
  await page.mouse.move(x + 200, y + 100);
  await page.mouse.down();
  await page.mouse.move(x + 650, y + 100, { steps: 150 });
  await page.mouse.up();
  await expect.poll(() => inLink(page, "day")).toMatch(/^200/);
  expect(Number(await page.locator("body").getAttribute("data-calls"))).toBeLessThan(100);
});
