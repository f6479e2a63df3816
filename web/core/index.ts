import createModule from "../wasm/core.js";
import type { Core } from "./types.ts";
import { wrap } from "./wrap.ts";

export type * from "./types.ts";

/** Fetches and starts the WebAssembly. The core's calls are synchronous, so a page uses a worker. */
export async function loadCore(): Promise<Core> {
  return wrap(await createModule());
}
