// Clang, compiled to WebAssembly. It only reads the source, so it needs no sandbox.
import { respond } from "../channel.ts";
import { download, type RemoteFile } from "../download.ts";
import { fileNamed, serveFiles } from "../runtimes/files.ts";
import { commandsFor, supportFiles, type Command } from "./commands.ts";

export type CompilerRequest =
  { site: string; files: RemoteFile[] } | { language: "c" | "c++"; source: string };
export type Compiled = { program: Uint8Array } | { messages: string };

type Toolchain = typeof import("@yowasp/clang");

async function load(site: string, remote: RemoteFile[]): Promise<Toolchain> {
  const files = await download(remote, site, (progress) => postMessage({ progress }));
  serveFiles(files);
  // The script looks for its files beside itself, and nothing is beside a blob.
  const script = await fileNamed(files, "bundle.js").text();
  const located = script.replaceAll("import.meta.url", '"file:///"');
  const url = URL.createObjectURL(new Blob([located], { type: "text/javascript" }));
  const clang = (await import(/* @vite-ignore */ url)) as Toolchain;
  await clang.runLLVM(undefined, {}, { fetchProgress: () => undefined });
  serveFiles({});
  return clang;
}

async function attempt(
  clang: Toolchain,
  [driver, flags]: Command,
  source: string,
): Promise<Compiled> {
  const decoder = new TextDecoder();
  let messages = "";
  const collect = (bytes: Uint8Array | null) => {
    if (bytes) messages += decoder.decode(bytes, { stream: true });
  };
  const files = { ...supportFiles, "main.c": source, "main.cpp": source };
  try {
    const built = await clang.commands[driver](flags, files, { stdout: collect, stderr: collect });
    return { program: built?.["a.out"] as Uint8Array };
  } catch (error) {
    return { messages: messages || String(error) };
  }
}

let toolchain: Toolchain | undefined;

/** If no command builds the source, the first one's messages stand. */
async function compile(language: "c" | "c++", source: string): Promise<Compiled | undefined> {
  let first: Compiled | undefined;
  for (const command of commandsFor(language)) {
    const compiled = await attempt(toolchain as Toolchain, command, source);
    if ("program" in compiled) return compiled;
    first ??= compiled;
  }
  return first;
}

respond(self, async (request: CompilerRequest, reply) => {
  if ("site" in request) toolchain ??= await load(request.site, request.files);
  reply("source" in request ? await compile(request.language, request.source) : null);
});
