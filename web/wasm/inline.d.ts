import type { CoreModule } from "./core.js";

export default function createModule(): CoreModule;
