import { fileURLToPath } from "node:url";
import { build } from "vite";
import { judgeRuntimes } from "../../judge/vite-plugin.ts";
import { openSite } from "../browser.ts";

const pathOf = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

/** Builds a page that has only the judge, and opens it. */
export async function openJudge(): ReturnType<typeof openSite> {
  const outDir = pathOf("../../../build/wasm/judge-site");
  await build({
    configFile: false,
    root: pathOf("site"),
    base: "./",
    logLevel: "error",
    plugins: [judgeRuntimes()],
    worker: { format: "es" },
    build: { outDir, emptyOutDir: true, reportCompressedSize: false },
  });
  return openSite(outDir);
}
