import type { JudgeRequest, Judgement, Problem } from "../../../judge/types.ts";
import type { Keeper, Screen } from "../screen.ts";
import { withOption } from "../store/work.ts";
import { say } from "../text/language.ts";
import { Activity } from "../ui/activity.ts";
import { commandLine } from "../ui/clipboard.ts";
import { button, labelled, menu, notice, textInput } from "../ui/controls.ts";
import { box, element, fill, type Child } from "../ui/dom.ts";
import { Editor } from "../ui/editor.ts";
import { acceptDrops, openButton } from "../ui/files.ts";
import { headline } from "../ui/headline.ts";
import { languageNamed, languageOfFile, sourceLanguages } from "./languages.ts";
import { sourceMode } from "./source-mode.ts";
import { verdictParts } from "./verdict.ts";

const problemNumbers: Record<Problem, number> = { alphabet: 1987, word: 2186, keys: 9328 };
const problems = Object.keys(problemNumbers) as Problem[];

/** So that a verdict is still there after a look at its input under Solve. */
let latest: { work: string; problem: Problem; judgement: Judgement } | undefined;

/** Only `#judge` runs a solution, and only the button or its shortcut calls it. */
export class JudgeScreen implements Screen {
  readonly parts: HTMLElement[];
  readonly #keeper: Keeper;
  readonly #editor: Editor;
  readonly #languageMenu: HTMLSelectElement;
  readonly #judgeButton = button("play", say().judge.run, () => void this.#judge(), "primary");
  readonly #activity = new Activity(() => this.#stop());
  readonly #verdict = element("div", { class: "stack", "aria-live": "polite" });
  readonly #result = element("section", {
    class: "card result",
    "aria-label": say().judge.verdict,
  });
  readonly #problemCard = element("section", { class: "card options" });
  #run: AbortController | undefined;

  constructor(keeper: Keeper) {
    this.#keeper = keeper;
    this.#editor = new Editor(say().judge.source, keeper.work.text, (text) => {
      keeper.keep({ ...keeper.work, text });
      this.#showWhetherOutdated();
    });
    const languages = [...sourceLanguages].map(([key, { name }]) => [key, name] as const);
    this.#languageMenu = menu(languages, keeper.work.options["--language"] ?? "", (key) =>
      this.#setOption("--language", key),
    );
    fill(this.#result, this.#activity.element, this.#verdict);
    const columns = box("columns even", this.#sourceCard(), this.#result, this.#problemCard);
    acceptDrops(columns, this.#load);
    this.parts = [columns];
    this.#showSettings();
  }

  close(): void {
    this.#run?.abort();
    this.#editor.destroy();
  }

  get #problem(): Problem {
    return problems.find((each) => each === this.#keeper.work.options.problem) ?? "alphabet";
  }

  /** Undefined unless it is a whole number that JavaScript holds exactly. */
  get #seed(): number | undefined {
    const typed = this.#keeper.work.options["--seed"] ?? "1";
    return /^\d{1,15}$/.test(typed) ? Number(typed) : undefined;
  }

  #sourceCard(): HTMLElement {
    const words = say().judge;
    const choices = problems.map(
      (each) => [each, `${say().screens[each].name} (${problemNumbers[each]})`] as const,
    );
    const problemMenu = menu(choices, this.#problem, (next) => this.#setOption("problem", next));
    const seedInput = textInput(this.#keeper.work.options["--seed"] ?? "", (typed) =>
      this.#setOption("--seed", typed.trim() || undefined),
    );
    const card = element(
      "section",
      { class: "card input source" },
      box(
        "settings",
        labelled(words.problem, problemMenu),
        labelled(words.language, this.#languageMenu),
        labelled(words.seed, Object.assign(seedInput, { placeholder: "1", inputMode: "numeric" })),
      ),
      this.#editor.element,
      box(
        "toolbar spread",
        this.#judgeButton,
        element("span", { class: "hint keyboard-hint" }, words.keys),
        openButton(say().openFile, this.#load),
      ),
    );
    const takeShortcut = (event: KeyboardEvent): void => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      event.stopPropagation();
      this.#judgeButton.click();
    };
    card.addEventListener("keydown", takeShortcut, { capture: true });
    return card;
  }

  readonly #load = (text: string, fileName: string): void => {
    this.#editor.load(text);
    this.#languageMenu.value = languageOfFile(fileName) ?? this.#languageMenu.value;
    this.#setOption("--language", this.#languageMenu.value);
  };

  #setOption(name: string, value: string | undefined): void {
    this.#keeper.keep(withOption(this.#keeper.work, name, value));
    this.#endRun();
    this.#showSettings();
  }

  #showSettings(): void {
    const words = say().judge;
    const language = languageNamed(this.#languageMenu.value);
    void sourceMode(language).then((mode) => {
      if (language === languageNamed(this.#languageMenu.value)) this.#editor.setMode(mode);
    });
    const { title, about } = say().screens[this.#problem];
    fill(
      this.#problemCard,
      element("h2", {}, title),
      element("p", {}, about),
      element("p", { class: "hint" }, words.formats[this.#problem]),
    );

    const seed = this.#seed === undefined || this.#seed === 1 ? "" : ` --seed ${this.#seed}`;
    const command = commandLine(`lexwalk judge ${this.#problem} ${language.file}${seed}`);
    this.#judgeButton.disabled = !language.inBrowser || this.#seed === undefined;
    if (!language.inBrowser) {
      this.#show(notice("info", words.needsCommand(language.name)), command);
    } else if (this.#seed === undefined) {
      this.#show(notice("bad", words.badSeed));
    } else if (latest?.work === JSON.stringify(this.#keeper.work)) {
      this.#show(...verdictParts(latest.problem, latest.judgement));
    } else {
      const steps = words.how.map((step) => element("li", {}, step));
      this.#show(
        element("h2", {}, words.howTitle),
        element("ol", { class: "how" }, ...steps),
        notice("info", words.speedNote),
        element("p", { class: "hint" }, words.downloads[language.inBrowser]),
        element("p", { class: "hint" }, say().sameByCommand),
        command,
      );
    }
  }

  #show(...parts: Child[]): void {
    fill(this.#verdict, ...parts);
    this.#showWhetherOutdated();
  }

  #showWhetherOutdated(): void {
    const mark = this.#verdict.querySelector<HTMLElement>(".outdated");
    if (mark) mark.hidden = latest?.work === JSON.stringify(this.#keeper.work);
  }

  async #judge(): Promise<void> {
    const language = languageNamed(this.#languageMenu.value).inBrowser;
    if (!language) return;
    this.#endRun();
    const { signal } = (this.#run = new AbortController());
    const { stages, failed } = say().judge;
    const work = JSON.stringify(this.#keeper.work);
    const request: JudgeRequest = {
      problem: this.#problem,
      language,
      source: this.#keeper.work.text,
      seed: this.#seed ?? 1,
      signal,
      onProgress: ({ stage, fraction }) => {
        if (!signal.aborted) this.#activity.show(stages[stage], fraction);
      },
    };
    this.#show();
    this.#activity.show(stages.loading, 0);
    this.#result.scrollIntoView({ block: "nearest" });

    let parts: Child[];
    try {
      const { judge } = await import("../../../judge/index.ts");
      const judgement = await judge(request);
      latest = { work, problem: request.problem, judgement };
      parts = verdictParts(request.problem, judgement);
    } catch (error) {
      parts = [notice("bad", failed, element("span", {}, String(error)))];
    }
    if (signal.aborted) return;
    this.#endRun();
    this.#show(...parts);
  }

  #endRun(): void {
    this.#run?.abort();
    this.#activity.hide();
  }

  #stop(): void {
    this.#endRun();
    this.#show(headline({ main: say().stopped, rest: "", tone: "warning" }));
    this.#judgeButton.focus();
  }
}
