// The command line's options, in camel case.
import type { Legend, Words } from "./arguments.ts";
import type { Cell } from "./results.ts";

/** A call that runs out of its budget gives what it knows, with `exact` false. */
export interface CommonOptions {
  /** In seconds. */
  timeLimit?: number;
  /** In MiB; 2048 by default. */
  memoryLimit?: number;
  /** The text is rows alone, even if its first line looks like a size. */
  bare?: boolean;
}

export interface LetterOptions extends CommonOptions {
  caseSensitive?: boolean;
  ignoreAccents?: boolean;
}

export interface MoveOptions extends LetterOptions {
  /** The longest move, in cells. */
  jump?: number;
  diagonals?: boolean;
  /** A word keeps to one direction. */
  straight?: boolean;
  noRevisit?: boolean;
}

export interface MapOptions extends CommonOptions {
  /** The keys held at the start. */
  held?: string;
  legend?: Legend;
}

export interface PathOptions extends LetterOptions {
  /** The top left by default. */
  start?: Readonly<Cell> | "any";
}

export interface WalksOptions extends MoveOptions {
  modulus?: number | bigint;
}

export interface DocumentsOptions extends MapOptions {
  /** Adds to `failures` unless every document, and an exit if there is one, is within reach. */
  requireAll?: boolean;
}

export interface RouteOptions extends MapOptions {
  collect?: "all" | "keys" | "documents" | "none";
}

export interface WordsOptions extends MoveOptions {
  rules?: "boggle" | "word-search";
  minLength?: number;
  /** Under Boggle rules a Q cell spells Q alone. */
  plainQ?: boolean;
  /** Takes only the first word of each entry of the list. */
  firstWord?: boolean;
  /** These three add to `failures`. */
  requireAll?: boolean;
  requireOnce?: boolean;
  forbid?: Words;
}

export interface DungeonOptions extends MapOptions {
  /** The letters of the keys that open only one door each, or `"all"`. */
  usedUp?: string;
  /** A win needs every document. */
  requireAll?: boolean;
}

/** For `answerAll`: each solver's options, and the arguments that its own call takes apart. */
export interface OptionsBySolver {
  alphabet: PathOptions;
  word: WalksOptions & { word?: string };
  keys: DocumentsOptions;
  route: RouteOptions;
  find: WordsOptions & { words: Words; score?: boolean };
  dungeon: DungeonOptions;
}
