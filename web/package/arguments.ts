// Turns JavaScript's values into the text that the core reads. The core judges what they say.
import { InputError } from "./errors.ts";
import type { Cell } from "./results.ts";

/** Text in any form that the command line reads, a file's bytes, rows, or rows of cells. */
export type Grid = string | Uint8Array | Iterable<string | Iterable<string | number>>;
/** The words, or the text or bytes of a list in any form that the command line reads. */
export type Words = string | Uint8Array | Iterable<string>;
/** As in `"space=floor,+=A"` or `{ 17: "wall", "-1": "floor" }`. */
export type Legend = string | Readonly<Record<string | number, string>>;

export function wrongType(name: string, expected: string, value: unknown): TypeError {
  const kind = typeof value === "object" ? Object.prototype.toString.call(value).slice(8, -1) : "";
  return new TypeError(`${name}: expected ${expected}, found ${kind || typeof value}`);
}

function isIterable(value: unknown): value is Iterable<unknown> {
  return typeof value === "object" && value !== null && Symbol.iterator in value;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !isIterable(value);
}

/** Unlike `instanceof`, this knows the bytes of another realm, such as a test runner's. */
function isBytes(value: unknown): value is Uint8Array {
  return Object.prototype.toString.call(value) === "[object Uint8Array]";
}

export function text(name: string, value: unknown): string {
  if (typeof value !== "string") throw wrongType(name, "a string", value);
  if (/\p{Surrogate}/u.test(value)) throw new InputError(`${name}: found half a surrogate pair`);
  return value;
}

export function flag(name: string, value: unknown): string {
  if (value !== true) throw wrongType(name, "a boolean", value);
  return "";
}

export function wholeNumber(name: string, value: unknown): string {
  if (typeof value !== "number" && typeof value !== "bigint") {
    throw wrongType(name, "a number", value);
  }
  if (typeof value === "number" && value > Number.MAX_SAFE_INTEGER) {
    throw new InputError(`${name}: ${value} may have been rounded; pass a BigInt`);
  }
  return String(value);
}

export function amount(name: string, value: unknown, least: number): number | undefined {
  if (value === undefined || value === Infinity) return undefined;
  if (typeof value !== "number") throw wrongType(name, "a number", value);
  if (value >= least) return value;
  throw new InputError(`${name}: expected ${least} or more, found ${value}`);
}

function isCell(value: unknown): value is Cell {
  const isIndex = (index: unknown) => Number.isSafeInteger(index) && Number(index) >= 0;
  return Array.isArray(value) && value.length === 2 && value.every(isIndex);
}

export function start(name: string, value: unknown): string {
  if (value === "any") return value;
  if (isCell(value)) return `${value[0] + 1},${value[1] + 1}`;
  throw new InputError(`${name}: expected "any", or [row, column] counted from 0`);
}

export function legend(name: string, value: unknown): string {
  if (!isRecord(value)) return text(name, value);
  const entries = Object.entries(value).map(([cell, tile]) => `${cell}=${text(name, tile)}`);
  return text(name, entries.join(","));
}

/** An item on each line lets an error give the item's number. */
function jsonLines(items: unknown[]): string {
  return `[${items.map((item) => JSON.stringify(item)).join(",\n")}]`;
}

function cellsOf(row: unknown): unknown {
  if (typeof row === "string") return text("grid", row);
  if (!isIterable(row)) throw wrongType("grid", "a row", row);
  return Array.from(row, (cell) => (typeof cell === "number" ? cell : text("grid", cell)));
}

export function gridText(grid: unknown): { content: string | Uint8Array; isBare: boolean } {
  if (isBytes(grid)) return { content: grid, isBare: false };
  if (typeof grid === "string") return { content: text("grid", grid), isBare: false };
  if (!isIterable(grid)) throw wrongType("grid", "text or rows", grid);
  const rows = Array.from(grid, cellsOf);
  const isBare = rows.every((row) => typeof row === "string");
  return { content: isBare ? rows.join("\n") : jsonLines(rows), isBare };
}

export function listText(name: string, words: unknown): string | Uint8Array {
  if (isBytes(words)) return words;
  if (typeof words === "string") return text(name, words);
  if (!isIterable(words)) throw wrongType(name, "words or the text of a list", words);
  return jsonLines(Array.from(words, (word) => text(name, word)));
}
