import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Plugin } from "vite";

const root = join(import.meta.dirname, "../..");
/** The solving worker has a bundle of its own, which this plugin does not see. */
const wordListFolder = join(root, "web/node_modules/word-list");
/** Gathered when the WebAssembly is built. */
const coreFolder = join(root, "build/wasm/licenses");

function section(title: string, file: string): string {
  return `${title}\n${"=".repeat(title.length)}\n\n${readFileSync(file, "utf8").trim()}\n`;
}

function packageSection(folder: string): string {
  const manifest = readFileSync(join(folder, "package.json"), "utf8");
  const { name, version } = JSON.parse(manifest) as { name: string; version: string };
  const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  if (!licence) throw new Error(`${name} has no licence file`);
  return section(`${name} ${version}`, join(folder, licence));
}

/** Writes licences.txt, with the licence of everything that went into the page. */
export function licences(): Plugin {
  return {
    name: "licences",
    generateBundle() {
      const folders = [...this.getModuleIds()].flatMap(
        (id) => /^[^\0]*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(id)?.[0] ?? [],
      );
      const sections = [
        section("lexwalk", join(root, "LICENSE")),
        ...readdirSync(coreFolder).map((file) =>
          section(basename(file, ".txt"), join(coreFolder, file)),
        ),
        ...[...new Set([...folders, wordListFolder])].sort().map(packageSection),
      ];
      // The mark tells a browser the encoding, which a plain host does not.
      const source = `\uFEFF${sections.join("\n\n")}`;
      this.emitFile({ type: "asset", fileName: "licences.txt", source });
    },
  };
}
