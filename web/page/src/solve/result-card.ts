import type { Progress, Report, SolverName } from "../../../core/types.ts";
import type { Work } from "../store/work.ts";
import { say } from "../text/language.ts";
import { Activity } from "../ui/activity.ts";
import { button, iconButton, notice } from "../ui/controls.ts";
import { box, element, fill, type Child } from "../ui/dom.ts";
import { download } from "../ui/files.ts";
import { headline, type Headline } from "../ui/headline.ts";
import { pictureFrame, showPicture } from "../ui/picture.ts";
import { boundsIn, headlineOf, listsWords, refusalNotice, remarksOn, wordsIn } from "./answer.ts";
import type { Outcome } from "./protocol.ts";
import { caseNumberOf } from "./request.ts";
import { Stage } from "./stage.ts";

interface Actions {
  stop: () => void;
  solveAgain: () => void;
  chooseCase: (number: number) => void;
  goToLine: (file: string, line: number) => void;
}

/** The answer, its picture, and the ways to take them away. */
export class ResultCard {
  readonly element = element("section", { class: "card result", "aria-label": say().answer });
  /** All that a printer gets. */
  readonly answerKey = box("answer-key");
  /** The headline once more, to stand beside the input. */
  readonly echo = element("div", { class: "echo", "aria-hidden": "true" });
  readonly #solver: SolverName;
  readonly #actions: Actions;
  readonly #answer = element("div", { class: "stack", role: "status" });
  readonly #cases = box("toolbar cases");
  readonly #activity: Activity;
  readonly #stage = new Stage();
  readonly #words = element("p", { class: "found-words", hidden: true });
  readonly #takeAway: HTMLButtonElement[];
  #hasAnswer = false;
  #progress: Progress | undefined;
  #explanation: Report | undefined;

  constructor(solver: SolverName, actions: Actions) {
    this.#solver = solver;
    this.#actions = actions;
    this.#activity = new Activity(actions.stop);
    this.#takeAway = [
      this.#downloadButton("svg", "image/svg+xml"),
      this.#downloadButton("json", "application/json"),
      button("print", say().printKey, () => print(), "quiet"),
    ];
    fill(
      this.element,
      box("answer-row", this.#answer, this.#cases),
      this.#activity.element,
      this.#stage.element,
      box("toolbar", ...this.#takeAway),
      this.#words,
    );
    addEventListener("beforeprint", this.#fillAnswerKey);
  }

  awaitAnswer(): void {
    this.#hasAnswer = false;
    this.#progress = undefined;
    this.#setExplanation(undefined);
    this.#stage.freeze();
    this.element.ariaBusy = "true";
  }

  showProgress(progress: Progress | undefined): void {
    this.#progress = progress;
    const doing = this.#hasAnswer ? say().drawing : `${say().solving} ${boundsIn(progress)}`;
    this.#activity.show(doing, progress?.fraction ?? 0);
    this.#stage.dim();
    if (!this.#hasAnswer) this.#clearAnswer();
  }

  showAnswer(outcome: Outcome, work: Work): void {
    this.#hasAnswer = true;
    this.#activity.hide();
    this.#clearAnswer();
    if ("crash" in outcome) {
      const remarks = [notice("bad", say().crashed, outcome.crash), this.#againButton()];
      this.#say({ main: say().noAnswer, rest: "", tone: "bad" }, ...remarks);
    } else if ("error" in outcome) {
      const { file, line } = outcome.error;
      const remark = refusalNotice(outcome.error, () => this.#actions.goToLine(file, line));
      this.#say({ main: say().noAnswer, rest: say().checkInput, tone: "warning" }, remark);
    } else {
      this.#say(headlineOf(this.#solver, work, outcome), ...remarksOn(this.#solver, work, outcome));
      this.#words.hidden = !outcome.answer || !listsWords(this.#solver, work);
      if (!this.#words.hidden) this.#words.textContent = wordsIn(outcome.answer ?? "");
    }
    this.#showCases(caseNumberOf(work), "caseCount" in outcome ? outcome.caseCount : 0);
  }

  showExplanation(outcome: Outcome): void {
    const report = "svg" in outcome ? outcome : undefined;
    this.#finish(report);
    if (report?.svg === "" && report.answer !== null)
      this.#answer.append(notice("info", say().noPicture));
  }

  showStopped(): void {
    const rest = boundsIn(this.#progress);
    if (this.#hasAnswer) this.#answer.append(this.#againButton());
    else this.#say({ main: say().stopped, rest, tone: "warning" }, this.#againButton());
    this.#finish(undefined);
  }

  close(): void {
    this.#stage.close();
    removeEventListener("beforeprint", this.#fillAnswerKey);
  }

  #say(line: Headline, ...remarks: Child[]): void {
    fill(this.#answer, headline(line), ...remarks);
    fill(this.echo, headline(line));
  }

  #clearAnswer(): void {
    fill(this.#answer);
    fill(this.echo);
    this.#words.hidden = true;
  }

  #downloadButton(form: "svg" | "json", type: string): HTMLButtonElement {
    const save = (): void =>
      download(`lexwalk-${this.#solver}.${form}`, type, this.#explanation?.[form] ?? "");
    const made = button("download", form.toUpperCase(), save, "quiet");
    made.title = made.ariaLabel = say().download(form.toUpperCase());
    return made;
  }

  #againButton(): HTMLElement {
    return box("", button("play", say().solveAgain, this.#actions.solveAgain));
  }

  #finish(report: Report | undefined): void {
    this.#activity.hide();
    this.#setExplanation(report?.svg ? report : undefined);
    // Half the keystrokes of an edit leave a row too short, and the page should not jump at each.
    if (report) this.#stage.show(report.svg, report.stepCount);
    else this.#stage.dim();
    this.element.ariaBusy = "false";
  }

  #setExplanation(report: Report | undefined): void {
    this.#explanation = report;
    for (const each of this.#takeAway) each.disabled = !report;
  }

  /** The buttons go round, and keep the focus from case to case. */
  #showCases(asked: number, count: number): void {
    const shown = Math.min(asked, count);
    const focused = [...this.#cases.children].indexOf(document.activeElement ?? document.body);
    const parts = [
      iconButton("back", say().previousCase, () => this.#actions.chooseCase(shown - 1 || count)),
      element("span", {}, say().caseOf(shown, count)),
      iconButton("forward", say().nextCase, () => this.#actions.chooseCase((shown % count) + 1)),
    ];
    fill(this.#cases, ...(count > 1 ? parts : []));
    parts[focused]?.focus();
  }

  readonly #fillAnswerKey = (): void => {
    const frame = pictureFrame();
    showPicture(frame, this.#explanation?.svg ?? "");
    const title = element("h1", {}, say().answerKey(say().screens[this.#solver].title));
    const words = !this.#words.hidden && element("p", {}, this.#words.textContent);
    fill(
      this.answerKey,
      title,
      box("stack", ...[...this.#answer.children].map((part) => part.cloneNode(true))),
      frame,
      words,
    );
  };
}
