import type { OptionInfo, SolverName } from "../../../core/types.ts";
import type { Work } from "../store/work.ts";
import { isList } from "./request.ts";

/**
 * A value may come from a stranger's link, and no quoting keeps every character harmless in all of
 * sh, cmd and PowerShell. One with such a character gives way to the option's placeholder.
 */
function quoted(value: string, placeholder: string): string {
  if (/^[\p{L}\p{N},.-]{1,200}$/u.test(value)) return value;
  return /^[\p{L}\p{M}\p{N} ,.=+*#@~:/_-]{1,200}$/u.test(value) ? `"${value}"` : `"${placeholder}"`;
}

/** The command that asks the same, with the input and the lists in files. */
export function commandFor(solver: SolverName, work: Work, options: OptionInfo[]): string {
  const words = options.flatMap((option) => {
    const value = work.options[option.name];
    if (value === undefined && !option.required) return [];
    if (isList(option)) return [option.name, `${option.name.slice(2)}.txt`];
    return option.value === "" ? [option.name] : [option.name, quoted(value ?? "", option.value)];
  });
  return ["lexwalk", solver, "input.txt", ...words].join(" ");
}
