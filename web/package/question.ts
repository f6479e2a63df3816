// One call's way to the core and back.
import type { Refusal, Report, Request, SolverName, Stop } from "../core/types.ts";
import { wrap } from "../core/wrap.ts";
import createModule from "../wasm/inline.js";
import * as write from "./arguments.ts";
import { BudgetError, InputError } from "./errors.ts";
import type { Result } from "./results.ts";

const core = wrap(createModule());
const description = core.describe();

export const version: string = description.version;

function keywordOf(option: string): string {
  if (option === "--mod") return "modulus";
  return option.slice(2).replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
}

/** For each solver, its options by their keywords. */
const optionsOf = new Map(
  description.solvers.map(({ name, options }) => [
    name,
    new Map(options.map((option) => [keywordOf(option.name), option])),
  ]),
);

/** Options that are not listed here take text, or are flags. */
const writers: Record<string, typeof write.text> = {
  jump: write.wholeNumber,
  modulus: write.wholeNumber,
  minLength: write.wholeNumber,
  start: write.start,
  legend: write.legend,
};
const lists = new Set(["words", "forbid"]);

function requestFor(solver: SolverName, grid: unknown, given: unknown): Request {
  if (!write.isRecord(given)) throw write.wrongType("options", "an object", given);
  const { timeLimit, memoryLimit, ...rest } = given;
  const { content, isBare } = write.gridText(grid);
  const options: [string, string][] = isBare ? [["--bare", ""]] : [];
  const files: Record<string, string | Uint8Array> = {};
  for (const [keyword, value] of Object.entries(rest)) {
    const option = optionsOf.get(solver)?.get(keyword);
    if (!option) throw new TypeError(`${keyword}: there is no such option`);
    const isFlag = option.value === "";
    if (value === undefined || (isFlag && value === false)) continue;
    if (lists.has(keyword)) {
      files[keyword] = write.listText(keyword, value);
      options.push([option.name, keyword]);
    } else {
      const writer = writers[keyword] ?? (isFlag ? write.flag : write.text);
      options.push([option.name, writer(keyword, value)]);
    }
  }
  return {
    solver,
    text: content,
    options,
    files,
    timeLimit: write.amount("timeLimit", timeLimit, 0),
    memoryLimit: write.amount("memoryLimit", memoryLimit, 1),
  };
}

/** Puts this package's keywords for the options that a message of the core names. */
function withKeywords(solver: SolverName, message: string): string {
  return message.replace(/--[a-z-]+/g, (option) =>
    optionsOf.get(solver)?.has(keywordOf(option)) ? keywordOf(option) : option,
  );
}

function inputError(solver: SolverName, { reason, line }: Refusal): InputError {
  return new InputError(withKeywords(solver, reason), line);
}

function budgetError(stop: Stop, known: string): BudgetError {
  return new BudgetError(`stopped at the ${stop.replace("-", " ")}; ${known}`);
}

function reportWith(form: "json" | "svg", request: Request, locale?: "en" | "ko"): Report {
  const report = core.solve({ ...request, wanted: { [form]: true, countFromZero: true, locale } });
  if ("error" in report) throw inputError(request.solver, report.error);
  if (report[form] === "") throw budgetError(report.stop, report.known);
  return report;
}

export function askEveryCase(solver: SolverName, text: unknown, options: unknown): string[] {
  if (!optionsOf.has(solver)) {
    throw new InputError(`solver: expected one of ${[...optionsOf.keys()].join(", ")}`);
  }
  const outcome = core.answerAll(requestFor(solver, text, options));
  if ("error" in outcome) throw inputError(solver, outcome.error);
  const answers = outcome.answers.split(/\n?\f/).slice(0, -1);
  if (outcome.stop === "none") return answers;
  throw budgetError(outcome.stop, `case ${answers.length + 1} is not answered`);
}

/** The fields are those of the JSON, which the caller knows. */
export function ask(solver: SolverName, grid: unknown, options: unknown): Result {
  const request = requestFor(solver, grid, options);
  const { json, failures, warnings } = reportWith("json", request);
  const result = Object.assign(JSON.parse(json) as Result, {
    failures,
    warnings: warnings.map((warning) => withKeywords(solver, warning)),
  });
  // Not enumerable, so that a result can be compared, printed and cloned as plain data.
  const svg: Result["svg"] = (locale) => reportWith("svg", request, locale).svg;
  return Object.defineProperty(result, "svg", { value: svg });
}

/** The argument after the grid may be given by itself, or among the options. */
export function withArgument(keyword: string, first: unknown, options: unknown): unknown {
  if (options === undefined && write.isRecord(first)) return first;
  if (options !== undefined && !write.isRecord(options)) return options;
  return first === undefined ? { ...options } : { ...options, [keyword]: first };
}
