import type { Work } from "./store/work.ts";

/** Holds a screen's work, and keeps each change to it. */
export interface Keeper {
  readonly work: Work;
  keep(work: Work): void;
}

export interface Screen {
  readonly parts: HTMLElement[];
  /** Stops whatever is running. */
  close(): void;
}
