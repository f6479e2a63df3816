// The fields of the command line's JSON, under the same names. Cells and walkers count from 0.

export type Cell = [row: number, column: number];

/** What every solver gives. */
export interface Result {
  /** False if a limit cut the call short. */
  exact: boolean;
  /** A phrase for each check that fails, such as that of `requireAll`. */
  failures: string[];
  /** Where the input was read in a way that could surprise. */
  warnings: string[];
  /** The picture of `--svg`. It solves again, for the witnesses that a picture needs. */
  svg(locale?: "en" | "ko"): string;
}

export interface PathResult extends Result {
  answer: number;
  upper_bound: number;
  path: Cell[];
}

export interface WalksResult extends Result {
  answer: bigint;
  /** One of the walks, or empty if there is none. */
  walk: Cell[];
}

export interface DocumentsResult extends Result {
  answer: number;
  rounds: { keys: string; documents: number; doors: string }[];
  essential_keys: string;
  unreached: { cell: Cell; reason: "walled-in" | "locked"; doors: string }[];
  lost_keys: {
    key: string;
    reason: "not-on-map" | "walled-in" | "locked-away" | "in-cycle";
    doors: string;
  }[];
  keys_without_door: string;
  doors_without_key: string;
}

export interface RouteResult extends Result {
  /** -1 if there is no route. */
  answer: number;
  lower_bound: number;
  /** For each walker, its cells. Null is the outside. */
  routes: (Cell | null)[][];
  turns: { walker: number; steps: number }[];
}

export interface FoundWord {
  word: string;
  cells: Cell[];
  /** Under Boggle rules. */
  points?: number;
  /** Under straight moves. */
  places?: number;
}

export interface WordsResult extends Result {
  words: FoundWord[];
  missing: string[];
  /** With `forbid`. */
  forbidden?: FoundWord[];
  /** Under Boggle rules. */
  score?: number;
}

export interface DungeonResult extends Result {
  verdict: "safe" | "soft-lock" | "unwinnable" | "unknown";
  /** One winning walk, or empty if there is none. */
  win: Cell[];
  /** For a soft-lock, a walk whose last step is the first after which no win is possible. */
  trap: Cell[];
}
