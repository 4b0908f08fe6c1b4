import { type UserConfig, defineConfig } from "vite";
import { offline } from "./scripts/lib/offline.js";
import { singleFile } from "./scripts/lib/single-file.js";

const site: UserConfig = {
  base: "./",
  assetsInclude: ["**/*.zip", "**/*.csv", "**/*.pack"],
  build: {
    target: "es2022",
    assetsInlineLimit: 0,
    modulePreload: false,
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
};

export default defineConfig({ ...site, plugins: [offline(), singleFile(site)] });
