export const solverNames = ["alphabet", "word", "keys", "route", "find", "dungeon"] as const;

export const screenNames = [...solverNames, "judge"] as const;
export type ScreenName = (typeof screenNames)[number];

/** All that a reader has entered on one screen. docs/web.md describes how it is stored. */
export interface Work {
  /** The input, or a solution's source. */
  text: string;
  /** By their names on the command line. A flag has an empty value, and a list has its text. */
  options: Record<string, string>;
}

export const formatVersion = 1;

/** Throws unless `json` is stored work. */
export function parseWork(json: string): Work {
  const { text, options } = JSON.parse(json) as Record<string, unknown>;
  const hasOptions =
    typeof options === "object" &&
    options !== null &&
    !Array.isArray(options) &&
    Object.values(options).every((value) => typeof value === "string");
  if (typeof text !== "string" || !hasOptions) throw new TypeError("not stored work");
  return { text, options: options as Work["options"] };
}

/** An undefined value removes the option. */
export function withOption(work: Work, name: string, value: string | undefined): Work {
  const others = Object.fromEntries(Object.entries(work.options).filter(([key]) => key !== name));
  return { text: work.text, options: value === undefined ? others : { ...others, [name]: value } };
}
