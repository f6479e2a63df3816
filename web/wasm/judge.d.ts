import type { Job, Outcome } from "../judge/runs.ts";
import type { Judgement, JudgeProgress, Problem } from "../judge/types.ts";

export interface Limits {
  seconds: number;
  bytes: number;
}

export interface Settings {
  problem: Problem;
  seed: number;
  limits: Limits;
  /** The name under which the source runs, by which its line is found in an error. */
  sourceName: string;
}

export type Ruling = Omit<Judgement, "compilerMessages" | "timeLimit" | "contestTimeLimit">;

export interface Referee {
  /** Null once the ruling is whole. Each job's outcome must be taken before the next. */
  next(): Job | null;
  take(outcome: Outcome): void;
  progress(): JudgeProgress;
  ruling(): Ruling;
}

export interface JudgeModule {
  /** The contest's limits for a language, as `lexwalk judge --language` names it. */
  limitsFor(problem: Problem, language: string): Limits;
  Referee: new (settings: Settings) => Referee;
}

export default function createModule(): Promise<JudgeModule>;
