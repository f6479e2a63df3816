import type { ScreenName, Work } from "../store/work.ts";
import type { Language } from "../text/language.ts";
import { gridExamples } from "./grids.ts";
import { solutionExamples } from "./solutions.ts";

export interface Example {
  name: Record<Language, string>;
  work: Work;
}

/** A screen opens on the first. */
export type Examples = [Example, ...Example[]];

export const examples: Record<ScreenName, Examples> = { ...gridExamples, judge: solutionExamples };
