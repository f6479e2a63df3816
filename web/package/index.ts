// The six solvers.
import { wrongType, type Grid, type Words } from "./arguments.ts";
import type {
  DocumentsOptions,
  DungeonOptions,
  OptionsBySolver,
  PathOptions,
  RouteOptions,
  WalksOptions,
  WordsOptions,
} from "./options.ts";
import { ask, askEveryCase, withArgument } from "./question.ts";
import type {
  DocumentsResult,
  DungeonResult,
  PathResult,
  RouteResult,
  WalksResult,
  WordsResult,
} from "./results.ts";

export type { Grid, Legend, Words } from "./arguments.ts";
export { BudgetError, InputError } from "./errors.ts";
export type * from "./options.ts";
export { version } from "./question.ts";
export type * from "./results.ts";

/** The longest path of side steps that repeats no letter. */
export function longestPath(grid: Grid, options: PathOptions = {}): PathResult {
  return ask("alphabet", grid, options) as PathResult;
}

/** The number of walks that spell a word. Text in the contest's format brings its own word. */
export function countWalks(grid: Grid, options?: WalksOptions): WalksResult;
export function countWalks(
  grid: Grid,
  word: string | undefined,
  options?: WalksOptions,
): WalksResult;
export function countWalks(grid: Grid, word?: unknown, options?: unknown): WalksResult {
  const result = ask("word", grid, withArgument("word", word, options)) as WalksResult;
  // Until here it is the JSON's string of digits.
  result.answer = BigInt(String(result.answer));
  return result;
}

/** The documents within reach behind keys and doors, and why any other is not. */
export function reachDocuments(grid: Grid, options: DocumentsOptions = {}): DocumentsResult {
  return ask("keys", grid, options) as DocumentsResult;
}

/** The fewest steps to collect everything, and then to reach an exit if the map has one. */
export function shortestRoute(grid: Grid, options: RouteOptions = {}): RouteResult {
  return ask("route", grid, options) as RouteResult;
}

/** The listed words that are in the grid, and where. */
export function findWords(grid: Grid, words: Words, options: WordsOptions = {}): WordsResult {
  if ((words as unknown) === undefined) throw wrongType("words", "a list of words", words);
  return ask("find", grid, withArgument("words", words, options)) as WordsResult;
}

/** Proves whether a player can get stuck. */
export function checkDungeon(grid: Grid, options: DungeonOptions = {}): DungeonResult {
  return ask("dungeon", grid, options) as DungeonResult;
}

/**
 * What the command prints for each case of a text. With `split`, each block of bare rows is a case.
 * It finds no witnesses and reads any words once, so it is the quick way through many cases.
 */
export function answerAll<Solver extends keyof OptionsBySolver>(
  solver: Solver,
  text: string | Uint8Array,
  options?: OptionsBySolver[Solver] & { split?: boolean },
): string[] {
  return askEveryCase(solver, text, options ?? {});
}
