import type { OptionInfo, SolverName } from "../../../core/types.ts";
import type { Work } from "../store/work.ts";
import { isList } from "./request.ts";

/** Values may come from a stranger's link, and must stay text in a POSIX shell. */
function quoted(value: string): string {
  const printable = value.replace(/\p{Cc}/gu, " ");
  return /^[\p{L}\p{N},.-]+$/u.test(printable)
    ? printable
    : `'${printable.replaceAll("'", String.raw`'\''`)}'`;
}

/** The command that asks the same, with the input and the lists in files. */
export function commandFor(solver: SolverName, work: Work, options: OptionInfo[]): string {
  const words = options.flatMap((option) => {
    const value = work.options[option.name];
    if (value === undefined && !option.required) return [];
    if (isList(option)) return [option.name, `${option.name.slice(2)}.txt`];
    return option.value === "" ? [option.name] : [option.name, quoted(value ?? "")];
  });
  return ["lexwalk", solver, "input.txt", ...words].join(" ");
}
