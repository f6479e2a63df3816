import type { Description, Progress, Refusal, Report, SolverName } from "../../../core/types.ts";
import type { Work } from "../store/work.ts";
import type { Language } from "../text/language.ts";

export interface Question {
  solver: SolverName;
  work: Work;
  locale: Language;
  /** Whether to make the picture, its steps and the JSON too. */
  explained: boolean;
}

/** `crash` is a fault of the browser or the network, and not of the input. */
export type Outcome = Report | { error: Refusal } | { crash: string };

export type Task = { question: Question } | { step: number };

export type Reply =
  | { kind: "ready"; description: Description }
  | { kind: "begun" }
  | { kind: "progress"; progress: Progress }
  | { kind: "solved"; outcome: Outcome }
  | { kind: "drawn"; svg: string };
