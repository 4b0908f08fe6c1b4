import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  assetsInclude: ["**/*.zip", "**/*.csv"],
  build: { target: "es2022", assetsInlineLimit: 0, modulePreload: false },
});
