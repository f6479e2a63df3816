import type { CoreModule, WholeRequest } from "../wasm/core.js";
import type { Core, Request } from "./types.ts";

const encoder = new TextEncoder();

function bytesOf(text: string | Uint8Array): Uint8Array {
  return typeof text === "string" ? encoder.encode(text) : text;
}

function whole({ text, options = [], files = {}, wanted = {}, ...rest }: Request): WholeRequest {
  const named = Object.entries(files).map(([name, content]) => [name, bytesOf(content)] as const);
  return { ...rest, text: bytesOf(text), options, files: named, wanted };
}

export function wrap(module: CoreModule): Core {
  return {
    describe: () => module.describe(),
    solve: (request) => module.solve(whole(request)),
    answerAll: (request) => module.answerAll(whole(request)),
    stepSvg: (step) => module.stepSvg(step),
  };
}
