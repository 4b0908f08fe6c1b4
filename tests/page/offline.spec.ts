import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { drop, expect, exported, idle, pane, rowsOf, test } from "./helpers";

test.use({ serviceWorkers: "allow" });

const FOLDER = "/class/notes/lsek/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const SMILES = { "three.csv": "smiles,class\nCCO,a\nc1ccccc1,b\nCC(C)N,a\n" };

/** A host like GitHub Pages, which lets browsers keep any file for ten minutes. It can be cut off, or stall. */
async function host() {
  const state = { root: "dist", network: "up" };
  const server = createServer((request, response) => {
    const path = join(state.root, request.url.split("?")[0].slice(FOLDER.length) || "index.html");
    if (state.network === "stalled") return;
    if (state.network === "down") return void request.destroy();
    if (!request.url.startsWith(FOLDER) || !existsSync(path)) return void response.writeHead(404).end();
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, "cache-control": "max-age=600" }).end(readFileSync(path));
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return { state, address: `http://127.0.0.1:${server.address().port}${FOLDER}` };
}

async function visit(page: Page, address: string) {
  await page.goto("about:blank");
  await page.goto(address);
  await idle(page);
}

const controlled = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** So that only the service worker can have kept anything. */
async function emptyHttpCache(page: Page) {
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

async function useEverything(page: Page) {
  await expect(pane(page, "kpca")).toContainText("188 graphs");
  await page.getByLabel("Dataset").selectOption("cuneiform");
  await expect(pane(page, "graph")).toContainText("of 267");
  await page.getByRole("link", { name: "Market", exact: true }).click();
  await expect(pane(page, "day")).toContainText("19 Oct 1987");
  await idle(page);
  await drop(page, SMILES);
  expect(rowsOf(await exported(page, "Coordinates as CSV"))).toHaveLength(4);
  await page.getByRole("link", { name: "Learn" }).click();
  await expect(pane(page, "isomers").locator("canvas")).toHaveCount(2);
  await expect(page.getByRole("alert")).toHaveCount(0);
}

test("after one visit, everything works with no network", async ({ page }) => {
  const { state, address } = await host();
  await visit(page, address);
  await controlled(page);
  state.network = "down";
  await emptyHttpCache(page);
  await visit(page, `${address}index.html?from=slides`);
  await useEverything(page);

  state.network = "stalled";
  await visit(page, `${address}#graph=7`);
  await expect(pane(page, "graph")).toContainText("Graph 7");
});

test("nothing is fetched for offline use before the first picture", async ({ page }) => {
  await page.addInitScript(() => {
    const { serviceWorker } = navigator;
    if (!serviceWorker) return;
    const register = serviceWorker.register.bind(serviceWorker);
    serviceWorker.register = (url) => {
      document.body.dataset.picturesAtRegistration = String(
        document.querySelectorAll(".pane-kpca canvas").length,
      );
      return register(url);
    };
  });
  await visit(page, (await host()).address);
  await expect(page.locator("body")).toHaveAttribute("data-pictures-at-registration", "1");
});

test("a new release shows on the next visit, and is then the one kept", async ({ page }, info) => {
  const { state, address } = await host();
  const script = () => page.locator("script").getAttribute("src");
  await visit(page, address);
  await controlled(page);
  const old = await script();

  state.root = info.outputPath("release");
  execFileSync(process.execPath, [
    "node_modules/vite/bin/vite.js",
    "build",
    "--outDir",
    state.root,
    "--minify",
    "false",
  ]);
  await page.addInitScript(() =>
    navigator.serviceWorker?.addEventListener("controllerchange", () => (document.body.dataset.updated = "")),
  );
  await visit(page, address);
  const fresh = await script();
  expect(fresh).not.toBe(old);
  await expect(page.locator("body")).toHaveAttribute("data-updated");

  state.network = "down";
  await emptyHttpCache(page);
  await visit(page, address);
  expect(await script()).toBe(fresh);
  await expect(pane(page, "kpca")).toContainText("188 graphs");
});

test("lsek.html runs alone from a disk, and asks for nothing else", async ({ page }, info) => {
  mkdirSync(info.outputPath("stick"), { recursive: true });
  copyFileSync("dist/lsek.html", info.outputPath("stick/my copy.html"));
  const address = pathToFileURL(info.outputPath("stick/my copy.html")).href;
  const [asked, complaints] = [[], []];
  page.on("request", (request) => /^(data|blob):/.test(request.url()) || asked.push(request.url()));
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  await visit(page, address);
  await useEverything(page);
  expect(await page.evaluate(() => document.fonts.load("1em Inter").then(({ length }) => length))).toBe(1);
  expect(asked).toEqual([address]);
  expect(complaints).toEqual([]);

  const policy = await page.locator("meta[http-equiv]").getAttribute("content");
  expect(policy).toContain("default-src 'none'");
  expect(policy).not.toMatch(/'self'|'unsafe-|http|\*/);
});
