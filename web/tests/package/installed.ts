import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export type Lexwalk = typeof import("../../package/index.ts");

export const checkout = fileURLToPath(new URL("../../..", import.meta.url));

/** A user's project outside the checkout, with what `make npm` packed. It goes on exit. */
export function newProject(): string {
  const project = mkdtempSync(join(tmpdir(), "lexwalk-"));
  process.on("exit", () => rmSync(project, { recursive: true }));
  const packed = join(checkout, "build/npm");
  const archives = readdirSync(packed).map((name) => join(packed, name));
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  execFileSync("npm", ["install", "--offline", "--no-audit", ...archives], { cwd: project });
  return project;
}

export function importFrom(project: string): Promise<Lexwalk> {
  const entry = join(project, "entry.js");
  writeFileSync(entry, 'export * from "lexwalk";');
  return import(pathToFileURL(entry).href) as Promise<Lexwalk>;
}
