import type { Page } from "@playwright/test";
import {
  button,
  drop,
  dropWorkspace,
  inNewBrowser,
  expect,
  expectFacts,
  exported,
  goTo,
  idle,
  inLink,
  open,
  outsideData,
  pane,
  pick,
  press,
  reload,
  rowsOf,
  test,
} from "./helpers";

const regimes = (page: Page) => page.getByRole("list", { name: "Regimes" }).getByRole("button");
const heading = (page: Page) => pane(page, "day").getByRole("heading");

async function set(page: Page, name: string, value: string) {
  await page.getByRole("textbox", { name, exact: true }).fill(value);
  await page.keyboard.press("Enter");
}

/** Edges among nine nodes, at each of some times. */
function contacts(times: (number | string)[]) {
  const rows = times.flatMap((time, step) =>
    [1, 2, 4].map((by) => `n${step % 9},n${(step + by) % 9},${time}`),
  );
  return { "log.csv": ["source,target,time", ...rows].join("\n") };
}

test("the simulated contacts open over time, with their planted changes as regimes", async ({ page }) => {
  await open(page);
  await pick(page, "Simulated contacts");
  await expect(regimes(page)).toHaveText(["From 1 Jan 2024", "From 31 Jan 2024", "From 1 Mar 2024"]);
  await expect(page.locator("main")).not.toContainText(/stock/i);
  await press(page, "From 31 Jan 2024");
  await expect(page).toHaveURL(/day=2024-01-31/);
  await reload(page);
  await expect(heading(page)).toHaveText("31 Jan 2024");
  await press(page, "Next step");
  await expect(heading(page)).toHaveText("1 Feb 2024");
  const rows = rowsOf(await exported(page, "Changes and regimes as CSV"));
  expect([rows.length, rows[31]?.[0], rows[31]?.[5]]).toEqual([91, "2024-01-31", "2"]);

  await set(page, "Step", "1w");
  await expect(pane(page, "timeline")).toContainText("13 steps");
  await press(page, "Explore the snapshots as a set");
  await expectFacts(page, { graphs: "13" });
  await goTo(page, "Timeline");
  await press(page, "Flatten into one network");
  await expectFacts(page, { graphs: "1", nodes: "60" });
  await goTo(page, "Timeline");
  await pick(page, "MUTAG");
  await expect(page).toHaveURL(/view=explore/);
});

test("a bad time names its line, a bad step is refused, and one time is one network", async ({ page }) => {
  await open(page);
  await drop(page, contacts([1, 2, 3, "later", 5, 6]));
  await expect(pane(page, "timeline")).toContainText("log.csv, line 11");
  await drop(page, contacts([1, 2, 9, 10, 11, 12]));
  await expect(pane(page, "timeline")).toContainText("12 steps");
  await page.getByRole("spinbutton", { name: "Time", exact: true }).fill("10");
  await expect(heading(page)).toHaveText("10");
  await set(page, "Step", "0.0001");
  await expect(pane(page, "timeline")).toContainText("A step of 0.0005 would do");
  const step = page.getByRole("textbox", { name: "Step" });
  await set(page, "Step", "1d");
  await expect(step).toHaveAttribute("aria-invalid", "true");
  await set(page, "Step", "2");
  await expect(step).toHaveAttribute("aria-invalid", "false");
  await drop(page, contacts([7, 7, 7]));
  await expect(page).toHaveURL(/view=explore/);
});

test("signals open with their own words, and no market events", async ({ page }) => {
  const row = (at: number) =>
    [at / 100, ...[1, 2, 3, 4, 5].map((by) => Math.sin(at * at * by).toFixed(3))].join();
  await open(page);
  await drop(page, {
    "eeg.csv": ["time,F3,F4,C3,C4,Pz", ...Array.from({ length: 200 }, (_, at) => row(at))].join("\n"),
  });
  await expect(pane(page, "timeline")).toContainText("Each window is a network of 5 channels");
  await set(page, "Stride", "10");
  await idle(page);
  expect(rowsOf(await exported(page, "Curves as CSV"))).toHaveLength(1 + 18);
});

test("the students' messages show the end of term as a new regime", async ({ page }) => {
  await open(page);
  await drop(page, outsideData("temporal/uci_messages.txt.gz"));
  await expect(regimes(page)).toHaveText(["From 15 Apr 2004", "From 21 Apr 2004", "From 15 Jun 2004"]);
  await drop(page, outsideData("temporal/conference_contacts.dat.gz"));
  await expect(heading(page)).toHaveText(/2016, \d\d:\d\d$/);
});

test("a listed day opens as listed while another window is computed", async ({ page }) => {
  await open(page, "#view=market&data=nyse23&day=1999-01-04");
  // In one task, so that the list is still that of the old window.
  await page.evaluate(() => {
    const input = document.querySelector<HTMLInputElement>('[data-setting="window"] input');
    input.value = "60";
    input.dispatchEvent(new Event("change", { bubbles: true }));
    document.querySelector<HTMLElement>('[aria-label="Largest shocks"] button').click();
  });
  await idle(page);
  await expect(heading(page)).toHaveText("19 Oct 1987");
  expect([inLink(page, "window"), inLink(page, "day")]).toEqual(["60", "1987-10-19"]);
});

test("one's own events are named first, show their end, and can stand alone", async ({ page }) => {
  await open(page, "#view=market&data=nyse23&events=2001-12-02,2002-01-10:Enron+files");
  await expect(page.locator(".events")).toContainText("2001-12-02 to 2002-01-10");
  expect(String(await exported(page, "Timeline as SVG"))).toMatch(/Enron files[^]*Lehman/);
  await page.getByLabel("Show the built-in events").uncheck();
  await idle(page);
  expect(String(await exported(page, "Timeline as SVG"))).not.toContain("Lehman");
});

test("on a phone, all six top stocks are in sight", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await open(page, "#view=market&data=nyse23");
  const last = page.locator(".roots button").nth(5);
  const [stock, room] = [await last.boundingBox(), await page.locator(".roots").boundingBox()];
  expect(stock.y + stock.height).toBeLessThanOrEqual(room.y + room.height);
  await expect(button(page, "Play")).toBeEnabled();
});

test("a workspace keeps the days of Market and Timeline apart", async ({ page }) => {
  await open(page, "#view=market&data=nyse23&day=1987-10-19");
  await drop(page, contacts([1, 2, 9, 10, 11, 12]));
  await page.getByRole("spinbutton", { name: "Time", exact: true }).fill("10");
  await expect(heading(page)).toHaveText("10");
  const other = await inNewBrowser(page);
  await dropWorkspace(other, await exported(page, "Workspace as LSEK"));
  await expect(heading(other)).toHaveText("10");
  await goTo(other, "Market");
  await expect(heading(other)).toContainText("19 Oct 1987");
  await other.close();
});
