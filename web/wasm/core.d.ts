import type { Core } from "../core/types.ts";

export default function createModule(): Promise<Core>;
