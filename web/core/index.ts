import createModule from "../wasm/core.js";
import type { Core } from "./types.ts";

export type * from "./types.ts";

/** Fetches and starts the WebAssembly. The core's calls are synchronous, so a page uses a worker. */
export function loadCore(): Promise<Core> {
  return createModule();
}
