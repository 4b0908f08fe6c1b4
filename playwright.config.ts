import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/lib/tools.js";

const port = Number(process.env.LSEK_PORT ?? 4179);

export default defineConfig({
  testDir: "tests/page",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  use: {
    // A sub-folder, since the site must work from any.
    baseURL: `http://127.0.0.1:${port}/some/folder/`,
    viewport: { width: 1440, height: 900 },
    // It would fetch the whole site in every test. offline.spec.ts allows it.
    serviceWorkers: "block",
    launchOptions: { executablePath: findChromium() },
  },
  webServer: {
    command: `npx vite preview --host 127.0.0.1 --port ${port} --strictPort --base /some/folder/`,
    port,
  },
});
