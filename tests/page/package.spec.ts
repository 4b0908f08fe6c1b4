// The JavaScript package, installed from its tarball in a folder outside the checkout.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { type Server, createServer } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { Page } from "@playwright/test";
import sirv from "sirv";
import { build } from "vite";
import { commandLine, expect, idle, lasso, rowsOf, test } from "./helpers";

const MUTAG = resolve("www/samples/MUTAG.zip");
let [folder, origin, server]: [string?, string?, Server?] = [];

const EXAMPLE = "node_modules/lsek-web/examples/page.html";

test.beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), "lsek-package-"));
  const installed = join(folder, "node_modules/lsek-web");
  mkdirSync(installed, { recursive: true });
  const pack = ["pack", "--ignore-scripts", "--silent", "--pack-destination", folder];
  const tarball = String(execFileSync("npm", pack)).trim().split("\n").at(-1);
  execFileSync("tar", ["-xzf", join(folder, tarball), "-C", installed, "--strip-components=1"]);
  server = createServer(sirv(folder, { dev: true }));
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  origin = `http://127.0.0.1:${server.address().port}`;
});

test.afterAll(() => {
  server.closeAllConnections();
  server.close();
  rmSync(folder, { recursive: true });
});

/** Runs the body of an async function in Node, with the package and MUTAG at hand, and gives what it returns. */
function inNode(body: string) {
  const script = `
    import { readFileSync } from "node:fs";
    import { LsekError, count, gram, kpca, read } from "lsek-web";
    const mutag = await read([{ name: "MUTAG.zip", bytes: readFileSync(${JSON.stringify(MUTAG)}) }]);
    const file = (name, text) => ({ name, bytes: new TextEncoder().encode(text) });
    const plain = (_, value) => (value instanceof Float64Array ? [...value] : value);
    console.log(JSON.stringify(await (async () => { ${body} })(), plain));`;
  writeFileSync(join(folder, "script.mjs"), script);
  return JSON.parse(String(execFileSync("node", ["script.mjs"], { cwd: folder, maxBuffer: 1 << 26 })));
}

function expectClose(values: number[], rows: string[][]) {
  const expected = rows.flat().map(Number);
  expect(values.length).toBe(expected.length);
  expect(values.filter((value, index) => !(Math.abs(value - expected[index]) < 1e-8))).toEqual([]);
}

test("in Node, the package gives the command line's numbers", () => {
  const smiles = "smiles\nCCO\nc1ccccc1[N+](=O)[O-]\n";
  writeFileSync(join(folder, "new.csv"), smiles);
  const found = inNode(`return {
    about: [mutag.name, mutag.length, mutag.target.slice(0, 2)],
    counts: await count(mutag, { shapes: ["wedge", "cycle6"] }),
    gram: await gram(mutag, { method: "wl", edgeLabels: true }),
    against: await gram(await read([file("new.csv", ${JSON.stringify(smiles)})], { like: mutag }), { against: mutag }),
    kpca: await kpca(mutag, { gammaFactor: 2 }),
  }`);
  expect(found.about).toEqual(["MUTAG", 188, ["1", "-1"]]);
  const [header, ...counts] = rowsOf(commandLine("count", MUTAG, "--shapes", "wedge,cycle6"));
  expect(found.counts.map((row) => header.map((name) => String(row[name])))).toEqual(counts);
  expectClose(found.gram.values, rowsOf(commandLine("gram", MUTAG, "--method", "wl", "--edge-labels", "on")));
  expect([found.against.rows, found.against.columns]).toEqual([2, 188]);
  expectClose(found.against.values, rowsOf(commandLine("gram", join(folder, "new.csv"), "--against", MUTAG)));
  const points = rowsOf(commandLine("kpca", MUTAG, "--gamma-factor", "2")).slice(1);
  expectClose(
    found.kpca.values,
    points.map((row) => row.slice(2, 5)),
  );
});

test("work reports progress and can be aborted, and faults are errors that say what to do", () => {
  const found = inNode(`
    const failure = (work) => work.then(() => "none", (error) => [error instanceof LsekError, error.name, error.message, error.question]);
    const chains = await read([file("chains.smi", Array.from({ length: 3000 }, (_, n) => "C".repeat(300 + (n % 200))).join("\\n"))]);
    const [stop, stages] = [new AbortController(), []];
    const onProgress = ({ stage, share }) => stages.push([stage, share]) && stop.abort();
    return {
      aborted: await failure(gram(chains, { method: "jtqk", signal: stop.signal, onProgress })),
      stages,
      afterwards: (await gram(chains, { method: "labels" })).rows,
      setting: await failure(gram(mutag, { method: "best" })),
      question: await failure(read([file("two.csv", "smiles,active,toxic\\nCC,1,0\\nCO,0,0\\nCN,0,1\\nCCC,1,1")])),
    }`);
  expect(found.aborted.slice(0, 2)).toEqual([false, "AbortError"]);
  expect(found.stages[0]).toEqual(["Following quantum walks", 0]);
  expect(found.stages.at(-1)[1]).toBeLessThan(0.5);
  expect(found.afterwards).toBe(3000);
  expect(found.setting).toEqual([
    true,
    "LsekError",
    expect.stringContaining('method cannot be "best"'),
    null,
  ]);
  expect(found.question[3]).toEqual({ setting: "class", options: ["active", "toxic", "none"] });
});

test("its types hold in a strict project, and catch a mistake", () => {
  const source = `
    import { type Frame, gram, mount, read } from "lsek-web";
    const data = await read([{ name: "a.smi", bytes: new Uint8Array() }]);
    export const values: Float64Array = (await gram(data, { method: "wl", onProgress: ({ share }) => share })).values;
    export const frame: Frame = mount(document.body, { data, onSelect: (indices) => indices[0] });
    // @ts-expect-error It takes a dataset, not files.
    await gram([]);`;
  writeFileSync(join(folder, "typed.mts"), source);
  const options = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2022", "typed.mts"];
  expect(String(execFileSync(resolve("node_modules/.bin/tsc"), options, { cwd: folder }))).toBe("");
});

async function useExample(page: Page, address: string) {
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(address);
  const steps = await page.evaluate(() => history.length);
  await expect(page.locator("#similarity")).toHaveText(/^0\.\d{3}$/);
  const [map, table] = ["#map", "#table"].map((id) => page.frameLocator(`${id} iframe`));
  await idle(map);
  await expect(table.getByText("cyclohexane")).toBeVisible();
  await map.getByRole("button", { name: "Select with a lasso" }).click();
  await lasso(page, "Kernel PCA", 0.5, map);
  await expect(page.locator("#selected")).not.toHaveText("none");
  const selected = (await page.locator("#selected").textContent()).split(", ");
  expect(selected.length).toBeLessThan(8);
  await expect(table.locator("input[type=checkbox]:checked")).toHaveCount(selected.length);
  expect([page.url(), await page.evaluate(() => history.length)]).toEqual([address, steps]);
  expect(requests.filter((url) => !url.startsWith(origin) && !/^(blob|data):/.test(url))).toEqual([]);
}

test("the example's two panes share a page, and leave its address and history alone", async ({ page }) => {
  await useExample(page, `${origin}/${EXAMPLE}#mine`);
});

test("the example works through a bundler", async ({ page }) => {
  const source = join(folder, "source");
  mkdirSync(source);
  const html = readFileSync(join(folder, EXAMPLE), "utf8").replace(
    /<script type="importmap">.*?<\/script>/s,
    "",
  );
  writeFileSync(join(source, "index.html"), html);
  await build({
    root: source,
    base: "./",
    configFile: false,
    logLevel: "error",
    build: { outDir: join(folder, "bundled") },
  });
  await useExample(page, `${origin}/bundled/`);
});
