export type Problem = "alphabet" | "word" | "keys";
export type Language = "python" | "javascript" | "c" | "c++";

export interface Phrase {
  en: string;
  ko: string;
}

export interface JudgeProgress {
  stage: "loading" | "compiling" | "testing" | "diagnosing" | "shrinking";
  /** How much of that stage is done, from 0 to 1. */
  fraction: number;
}

export interface JudgeRequest {
  problem: Problem;
  language: Language;
  source: string;
  /** Chooses the tests; 1 by default. */
  seed?: number;
  onProgress?: (progress: JudgeProgress) => void;
  /** Ends every run at once, and rejects with the signal's reason. */
  signal?: AbortSignal;
}

export type Verdict =
  "accepted" | "wrong-answer" | "time-limit" | "memory-limit" | "runtime-error" | "compile-error";

/** The run that failed, shrunk where it can be. */
export interface Failure {
  /** In the contest's format, which the solver of the same name reads. */
  input: string;
  expected: string;
  got: string;
  /** What the solution wrote to standard error. */
  errors: string;
  /** The case of `input` with the first wrong answer, from 0. `svg` shows it. */
  caseIndex: number;
  /** Empty if there is no picture. */
  svg: Phrase;
}

export interface Judgement {
  verdict: Verdict;
  passed: number;
  tests: number;
  /** The name of the mistake that explains every output, if one does. */
  diagnosis: string | null;
  /** The sentences that follow the verdict: an error, the diagnosis, or why a limit was passed. */
  explanation: Phrase[];
  /** Null on acceptance and for a compile error. */
  failure: Failure | null;
  compilerMessages: string;
  /** What one run may take here, and in the contest. */
  timeLimit: number;
  contestTimeLimit: number;
}
