import type { OptionInfo, Refusal, Request } from "../../../core/types.ts";
import type { Work } from "../store/work.ts";
import type { Question } from "./protocol.ts";

/** The command line has these for every solver. */
export const limitOptions: OptionInfo[] = [
  { name: "--time-limit", value: "SECONDS", help: "Stop after this long", required: false },
  { name: "--memory-limit", value: "MIB", help: "Working memory", required: false },
];

export function isList(option: OptionInfo): boolean {
  return option.value === "LIST";
}

export function usesDictionary(work: Work): boolean {
  return work.options.dictionary === "english";
}

/** Counted from 1. */
export function caseNumberOf(work: Work): number {
  return /^[1-9]\d{0,8}$/.test(work.options.case ?? "") ? Number(work.options.case) : 1;
}

function refusedLimit({ options }: Work): Refusal | undefined {
  const bad = limitOptions.find(({ name }) => name in options && !(Number(options[name]) > 0));
  return bad && { reason: `${bad.name}: expected a number above 0`, line: 0, file: "" };
}

/** A list goes to the core as a file that is named after its option. */
export function requestFor(
  { solver, work, locale, explained }: Question,
  known: OptionInfo[],
  dictionary: Uint8Array | undefined,
): Request | { error: Refusal } {
  const error = refusedLimit(work);
  if (error) return { error };

  const options: [string, string][] = [];
  const files: Record<string, string | Uint8Array> = {};
  for (const option of known) {
    const value = work.options[option.name];
    if (value === undefined && !option.required) continue;
    options.push([option.name, isList(option) ? option.name : (value ?? "")]);
    if (isList(option)) files[option.name] = (option.required ? dictionary : value) ?? value ?? "";
  }
  const limit = (name: string): number | undefined => Number(work.options[name]) || undefined;
  return {
    solver,
    text: work.text,
    options,
    files,
    caseIndex: caseNumberOf(work) - 1,
    wanted: { json: explained, svg: explained, steps: explained, locale },
    timeLimit: limit("--time-limit"),
    memoryLimit: limit("--memory-limit"),
  };
}
