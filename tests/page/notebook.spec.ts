// `lsek.show` in a real JupyterLab, from the Python environment that `npm test` puts on the PATH.
import { spawn, spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test as base, expect } from "@playwright/test";
import { idle, lasso } from "./helpers";

const CELLS = [
  `import lsek; mutag = lsek.read(${JSON.stringify(resolve("www/samples/MUTAG.zip"))}); page = lsek.show(mutag, height=560); page`,
  'print("read back", len(page.selection), "of", len(mutag))',
  "page.selection = [0, 5, 7]",
];

/** Whatever would reach for the network is switched off. */
const OPTIONS = [
  "--no-browser",
  "--allow-root",
  "--ip=127.0.0.1",
  "--ServerApp.port=0",
  "--LabApp.news_url=None",
  "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
  "--LabApp.extension_manager=readonly",
];

const test = base.extend<{ notebook: string }>({
  notebook: async ({ page }, use) => {
    const [folder, token] = [mkdtempSync(join(tmpdir(), "lsek-lab-")), randomUUID()];
    const cells = CELLS.map((source) => ({
      cell_type: "code",
      source,
      metadata: {},
      outputs: [],
      execution_count: null,
    }));
    const metadata = { kernelspec: { name: "python3", display_name: "Python 3" } };
    writeFileSync(
      join(folder, "show.ipynb"),
      JSON.stringify({ cells, metadata, nbformat: 4, nbformat_minor: 4 }),
    );
    const folders = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"];
    const env = {
      ...process.env,
      ...Object.fromEntries(folders.map((name) => [name, folder])),
      JUPYTER_TOKEN: token,
    };
    const lab = spawn("jupyter-lab", OPTIONS, { cwd: folder, env, stdio: "ignore" });
    const ended = new Promise((end) => lab.on("exit", end));
    const url = () => {
      const file = readdirSync(folder).find((name) => /^jpserver-\d+\.json$/.test(name));
      return file && /"url": "(.+?)"/.exec(readFileSync(join(folder, file), "utf8"))?.[1];
    };
    const isUp = () =>
      page.request.get(`${url()}api`).then(
        (response) => response.ok(),
        () => false,
      );
    await expect.poll(async () => url() && isUp(), { timeout: 90_000 }).toBe(true);
    await use(`${url()}lab/tree/show.ipynb?token=${token}`);
    lab.kill();
    await ended;
    rmSync(folder, { recursive: true, force: true });
  },
});

const isInstalled = spawnSync("python", ["-c", "import lsek, jupyterlab"]).status === 0;
test.skip(!isInstalled && !process.env.LSEK_BINARY, "the Python on the PATH lacks lsek or JupyterLab");

test("in JupyterLab, the page shows a notebook's graphs with no network, and shares its selection", async ({
  page,
  notebook,
}) => {
  test.setTimeout(240_000);
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.setViewportSize({ width: 1800, height: 1300 });
  await page.goto(notebook);
  await expect(page.getByText("Python 3 (ipykernel) | Idle")).toBeVisible({ timeout: 90_000 });
  const run = async (cell: number) => {
    await page.locator(".jp-CodeCell .cm-content").nth(cell).click();
    await page.keyboard.press("Control+Enter");
  };

  await run(0);
  const frame = page.frameLocator(".jp-OutputArea iframe");
  await idle(frame);
  await expect(frame.locator('[data-pane="graph"]')).toContainText("17 nodes, 19 edges");
  await frame.getByRole("button", { name: "Select with a lasso" }).click();
  await lasso(page, "Kernel PCA", 0.5, frame);
  const status = frame.locator('[data-pane="kpca"]').getByText(/^\d+ selected$/);
  const count = parseInt(await status.textContent());
  expect(count).toBeGreaterThan(3);
  await run(1);
  await expect(page.getByText(`read back ${count} of 188`)).toBeVisible();
  await run(2);
  await expect(status).toHaveText("3 selected");
  const { origin } = new URL(notebook);
  expect(requests.filter((url) => !url.startsWith(origin) && !/^(blob|data):/.test(url))).toEqual([]);
});
