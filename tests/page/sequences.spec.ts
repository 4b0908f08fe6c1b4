// Random sequences of drops, choices, views, Backs and reloads, checked against a model of what the user has done.
import type { Page } from "@playwright/test";
import {
  button,
  chooseReading,
  drop,
  expect,
  fact,
  goTo,
  idle,
  inLink,
  open,
  ownDatasets,
  picker,
  reload,
  test,
} from "./helpers";
import { moleculeTable, priceTable } from "./tables";

type Kind = "graphs" | "prices";

/** How each kind's size is shown, and a reading choice with its guessed value first. */
const KINDS = {
  graphs: { item: "graphs", setting: "class", title: "Classes from", values: ["class", "soluble", "none"] },
  prices: {
    item: "stocks",
    setting: "table-holds",
    title: "The table holds",
    values: ["prices", "percent-returns"],
  },
};

interface Shown {
  id: string;
  /** Undefined until one is made. */
  choice?: string;
}

interface Model {
  view: string;
  shown: Record<Kind, Shown>;
  /** Every dataset, with the choice last made for it. No two have the same size. */
  datasets: Map<string, { kind: Kind; size: number; choice?: string }>;
  /** What each entry of the browser's history showed. */
  history: { view: string; shown: Shown }[];
}

const kindOf = (view: string): Kind => (view === "Market" ? "prices" : "graphs");
const isOwn = (id: string) => id.startsWith("file:");
const historyIndex = (page: Page): Promise<number> => page.evaluate(() => navigation.currentEntry.index);

/** Gives whole numbers under a limit, by a Lehmer generator. */
function generator(seed: number) {
  let state = seed * 7919;
  return (limit: number) => (state = (state * 48_271) % 2_147_483_647) % limit;
}

function show(model: Model, kind: Kind, shown: Shown) {
  model.shown[kind] = shown;
  if (kindOf(model.view) !== kind || model.view === "Learn")
    model.view = kind === "prices" ? "Market" : "Explore";
}

function actions(page: Page, model: Model, random: (limit: number) => number) {
  const any = <T>(items: T[]) => items[random(items.length)];
  const dropNew = (kind: Kind) => async () => {
    const size = 3 + model.datasets.size;
    const tickers = Array.from({ length: size }, (_, index) => `S${index}`);
    await drop(page, { "data.csv": kind === "graphs" ? moleculeTable(size) : priceTable(tickers) });
    const id = await picker(page).inputValue();
    expect(model.datasets.has(id), "a drop opens a new dataset").toBe(false);
    model.datasets.set(id, { kind, size });
    show(model, kind, { id });
  };
  return {
    "drop graphs": dropNew("graphs"),
    "drop prices": dropNew("prices"),
    async "drop a bad file"() {
      await drop(
        page,
        any([{ "data.gml": "graph [ node [" }, { "data.csv": "" }, { "data.lsek": "no zip" }]),
      );
      await expect(page.getByRole("alert").first()).toBeVisible();
    },
    async choose() {
      const kind = kindOf(model.view);
      const { id, choice = KINDS[kind].values[0] } = model.shown[kind];
      if (!isOwn(id)) return;
      const value = any(KINDS[kind].values.filter((other) => other !== choice));
      await chooseReading(page, KINDS[kind].title, value);
      model.datasets.get(id).choice = value;
      model.shown[kind] = { id, choice: value };
    },
    async pick() {
      const [id, { kind, choice }] = any(
        [...model.datasets].filter(
          ([other]) => other !== "nyse23" && other !== model.shown[kindOf(model.view)].id,
        ),
      );
      await picker(page).selectOption(id);
      await idle(page);
      show(model, kind, model.shown[kind].id === id ? model.shown[kind] : { id, choice });
    },
    async "change view"() {
      model.view = any(
        ["Explore", "Classify", "Market", "Market", "Learn"].filter((view) => view !== model.view),
      );
      await goTo(page, model.view);
    },
    async back() {
      const before = model.history[(await historyIndex(page)) - 1];
      if (!before) return;
      await page.goBack();
      model.view = before.view;
      model.shown[kindOf(before.view)] = before.shown;
    },
    reload: () => reload(page),
  };
}

async function expectShown(page: Page, model: Model) {
  const kind = kindOf(model.view);
  const { id, choice } = model.shown[kind];
  const { item, setting, title, values } = KINDS[kind];
  await expect(picker(page)).toHaveValue(id);
  await expect(page.locator('[aria-current="page"]')).toHaveText(model.view);
  await expect.poll(() => [inLink(page, "data"), inLink(page, setting)]).toEqual([id, choice ?? null]);
  await idle(page);
  await button(page, "About this data").click();
  await expect(fact(page, item)).toHaveText(String(model.datasets.get(id).size));
  if (isOwn(id)) await expect(page.getByRole("combobox", { name: title })).toHaveValue(choice ?? values[0]);
  await page.keyboard.press("Escape");
  await expect(ownDatasets(page)).toHaveCount([...model.datasets.keys()].filter(isOwn).length);
  model.history[await historyIndex(page)] = { view: model.view, shown: model.shown[kind] };
}

/** How often each action comes in a sequence. */
const COUNTS = {
  "drop graphs": 2,
  "drop prices": 1,
  "drop a bad file": 2,
  choose: 5,
  pick: 4,
  "change view": 5,
  back: 4,
  reload: 3,
};

for (const seed of (process.env.LSEK_SEEDS ?? "1").split(",").map(Number)) {
  test(`no dataset is lost, or shown under another's choices: seed ${seed}`, async ({ page }) => {
    const model: Model = {
      view: "Explore",
      shown: { graphs: { id: "mutag" }, prices: { id: "nyse23" } },
      datasets: new Map([
        ["mutag", { kind: "graphs", size: 188 }],
        ["nyse23", { kind: "prices", size: 23 }],
      ]),
      history: [],
    };
    const random = generator(seed);
    const act = actions(page, model, random);
    const deck = Object.entries(COUNTS).flatMap(([name, count]) => Array(count).fill(name));
    const shuffled = Array.from({ length: deck.length }, () => deck.splice(random(deck.length), 1)[0]);
    await open(page);
    for (const name of ["drop prices", "drop graphs", ...shuffled]) {
      await test.step(name, async () => {
        await act[name]();
        await expectShown(page, model);
      });
    }

    // On a later visit, each has the choice last made for it.
    const later = await page.context().newPage();
    await open(later);
    model.view = "Explore";
    for (const [id, { kind, choice }] of [...model.datasets].filter(([other]) => isOwn(other))) {
      await picker(later).selectOption(id);
      show(model, kind, { id, choice });
      await expectShown(later, model);
    }
  });
}
