// Puts the core's bare answer and its remarks into words.
import type { Progress, Refusal, Report, SolverName } from "../../../core/types.ts";
import type { Work } from "../store/work.ts";
import { say } from "../text/language.ts";
import { button, notice } from "../ui/controls.ts";
import { element, shortened } from "../ui/dom.ts";
import type { Headline } from "../ui/headline.ts";

const mostShownCharacters = 40_000;
const mostShownWarnings = 5;

export function listsWords(solver: SolverName, work: Work): boolean {
  return solver === "find" && !("--score" in work.options);
}

export function wordsIn(answer: string): string {
  return shortened(answer.trimEnd(), mostShownCharacters).replaceAll("\n", ", ");
}

export function headlineOf(solver: SolverName, work: Work, report: Report): Headline {
  const { units, dungeonVerdicts, stopped, stops, noRoute } = say();
  if (report.answer === null) return { main: stopped, rest: stops[report.stop], tone: "warning" };
  if (listsWords(solver, work)) {
    const count = String(report.answer.split("\n").length - 1);
    return { main: count, rest: units.words(count) };
  }
  const answer = report.answer.trim();
  if (solver === "dungeon") {
    const [main, rest] = dungeonVerdicts[answer] ?? [answer, ""];
    return { main, rest, tone: answer === "safe" ? "good" : "bad" };
  }
  if (solver === "route" && answer === "-1") return { main: answer, rest: noRoute, tone: "bad" };
  return { main: shortened(answer, mostShownCharacters), rest: units[solver](answer) };
}

export function remarksOn(solver: SolverName, work: Work, report: Report): HTMLElement[] {
  const remarks = report.warnings
    .slice(0, mostShownWarnings)
    .map((text) => notice("warning", text));
  if (report.known !== "") remarks.unshift(notice("info", report.known));
  // A dungeon's headline is its check.
  if (solver === "dungeon") return remarks;
  const isChecked = Object.keys(work.options).some((name) => /^--(require|forbid)/.test(name));
  if (isChecked && report.stop === "none" && report.failures.length === 0)
    return [notice("good", say().checksPassed), ...remarks];
  return [
    ...report.failures.map((text) => notice("bad", say().checkFailed(say().fromCore(text)))),
    ...remarks,
  ];
}

export function refusalNotice({ reason, line, file }: Refusal, goToLine: () => void): HTMLElement {
  const list = say().optionWords[file]?.[0];
  return notice(
    "bad",
    element("span", {}, list && `${list}: `, say().fromCore(reason)),
    line > 0 && button(undefined, say().goToLine(line), goToLine),
  );
}

/** Empty unless the search has bounds on its answer. */
export function boundsIn(progress: Progress | undefined): string {
  return progress?.upperBound ? say().bounds(progress.lowerBound, progress.upperBound) : "";
}
