// The WebAssembly core as data: text and options in, reports out. It mirrors src/report/request.hpp.

export type SolverName = "alphabet" | "word" | "keys" | "route" | "find" | "dungeon";

export interface OptionInfo {
  /** As on the command line, such as `--jump`. */
  name: string;
  /** Its value as the help shows it, with `|` between any choices. Empty for a flag. */
  value: string;
  help: string;
  required: boolean;
}

export interface SolverInfo {
  name: SolverName;
  /** That of its contest problem, or empty. */
  number: string;
  summary: string;
  options: OptionInfo[];
}

export interface TileInfo {
  kind: "wall" | "floor" | "document" | "start" | "door" | "key" | "exit" | "one-way" | "stairs";
  /** What a legend may call it, or empty. */
  name: string;
  /** Every character that stands for it. */
  characters: string;
}

export interface Description {
  version: string;
  solvers: SolverInfo[];
  tiles: TileInfo[];
}

export interface Progress {
  fraction: number;
  lowerBound: number;
  /** 0 where only `fraction` applies. */
  upperBound: number;
}

export interface Request {
  solver: SolverName;
  /** Bytes are a file's, as the command line would read it. */
  text: string | Uint8Array;
  /** Named as on the command line. A flag's value is ignored. */
  options?: readonly (readonly [name: string, value: string])[];
  /** The text of each file that an option names. */
  files?: Readonly<Record<string, string | Uint8Array>>;
  /** The case to solve, from 0; past the end, the last. Without it, a second case is an error. */
  caseIndex?: number;
  wanted?: {
    json?: boolean;
    svg?: boolean;
    steps?: boolean;
    countFromZero?: boolean;
    /** The language of the pictures. */
    locale?: "en" | "ko";
  };
  /** In seconds. */
  timeLimit?: number | undefined;
  /** In MiB. */
  memoryLimit?: number | undefined;
  /** Called about ten times a second, from within the call. */
  onProgress?: (progress: Progress) => void;
}

export type Stop = "none" | "time-limit" | "memory-limit" | "cancelled";

export interface Report {
  /** The lines of the bare answer, if that is known. */
  answer: string | null;
  /** Empty unless wanted, or if the budget ran out first. */
  json: string;
  svg: string;
  stop: Stop;
  /** After a stop, a phrase for what is known all the same. */
  known: string;
  /** A phrase for each check that the case fails. */
  failures: string[];
  warnings: string[];
  caseCount: number;
  stepCount: number;
}

/** Text or an option that does not add up, or is past a limit. */
export interface Refusal {
  reason: string;
  /** Counted from 1, or 0 where no line is at fault. */
  line: number;
  /** The key in `files` that is at fault, or empty for the text or an option. */
  file: string;
}

export interface Core {
  describe(): Description;
  solve(request: Request): Report | { error: Refusal };
  /** The bare answer of each case up to any stop, with a form feed after each. */
  answerAll(request: Request): { answers: string; stop: Stop } | { error: Refusal };
  /** Draws a step of the latest `solve` that wanted steps, without solving again. */
  stepSvg(step: number): string;
}
