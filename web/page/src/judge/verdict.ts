import type { Failure, Judgement, Problem } from "../../../judge/types.ts";
import { linkTo } from "../store/link.ts";
import { language, say } from "../text/language.ts";
import { copy } from "../ui/clipboard.ts";
import { button, notice } from "../ui/controls.ts";
import { box, element, shortened, type Child } from "../ui/dom.ts";
import { headline } from "../ui/headline.ts";
import { pictureFrame, showPicture } from "../ui/picture.ts";

const mostShownCharacters = 12_000;

function exhibit(title: string, text: string): HTMLElement {
  const shown = shortened(text.trimEnd(), mostShownCharacters) || say().judge.nothing;
  const body = element("pre", { tabindex: 0 }, shown);
  return element("section", { "aria-label": title }, element("h3", {}, title), body);
}

/** As a link, so that the reader's draft on that screen is safe. */
async function openUnderSolve(problem: Problem, { input, caseIndex }: Failure): Promise<void> {
  const options: Record<string, string> = caseIndex > 0 ? { case: String(caseIndex + 1) } : {};
  const link = await linkTo(problem, { text: input, options });
  if (link) location.hash = link;
  scrollTo(0, 0);
}

function failureParts(problem: Problem, failure: Failure): Child[] {
  const words = say().judge;
  const frame = pictureFrame();
  showPicture(frame, failure.svg[language()]);
  return [
    box(
      "evidence",
      exhibit(say().input, failure.input),
      exhibit(words.expected, failure.expected),
      exhibit(words.got, failure.got),
    ),
    failure.errors !== "" && box("evidence", exhibit(words.errors, failure.errors)),
    box(
      "toolbar",
      button("forward", words.openUnderSolve, () => void openUnderSolve(problem, failure)),
      button("copy", words.copyInput, () => void copy(failure.input), "quiet"),
    ),
    frame,
  ];
}

export function verdictParts(problem: Problem, judgement: Judgement): Child[] {
  const { verdict, passed, tests, explanation, failure, compilerMessages } = judgement;
  const words = say().judge;
  const hasRun = verdict !== "compile-error";
  const outdated = notice("warning", words.outdated);
  outdated.classList.add("outdated");
  return [
    headline({
      main: words.verdicts[verdict],
      rest: hasRun ? words.passed(passed, tests) : "",
      tone: verdict === "accepted" ? "good" : "bad",
    }),
    outdated,
    verdict === "accepted" && element("p", {}, words.noProof),
    ...explanation.map((phrase) => element("p", { class: "explanation" }, phrase[language()])),
    compilerMessages !== "" && box("evidence", exhibit(words.compiler, compilerMessages)),
    ...(failure ? failureParts(problem, failure) : []),
    hasRun && element("p", { class: "hint" }, `${words.timing(judgement)} ${words.speedNote}`),
  ];
}
