import { defineConfig } from "vite";
import { judgeRuntimes } from "../judge/vite-plugin.ts";
import { licences } from "./licences.ts";

export default defineConfig({
  root: import.meta.dirname,
  // Relative addresses let the site live in any folder.
  base: "./",
  appType: "mpa",
  plugins: [judgeRuntimes(), licences()],
  worker: { format: "es" },
  build: { outDir: "../../build/site", emptyOutDir: true, target: "es2022", assetsInlineLimit: 0 },
});
