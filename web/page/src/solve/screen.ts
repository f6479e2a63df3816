import type { Progress, SolverName } from "../../../core/types.ts";
import type { Keeper, Screen } from "../screen.ts";
import { withOption, type Work } from "../store/work.ts";
import { language } from "../text/language.ts";
import { box } from "../ui/dom.ts";
import { acceptDrops } from "../ui/files.ts";
import { client } from "./client.ts";
import { InputCard } from "./input-card.ts";
import { OptionsCard } from "./options-card.ts";
import type { Outcome } from "./protocol.ts";
import { usesDictionary } from "./request.ts";
import { ResultCard } from "./result-card.ts";

/** Past this many characters a picture takes long enough to hold up the answer and the typing. */
const smallInput = 1200;
/** The pause in typing that such a picture waits for. */
const picturePause = 250;
/** Progress that showed at once would flash at every keystroke. */
const progressPause = 200;

/** Puts each change of the input or the options to the solver, and shows what comes back. */
export class SolveScreen implements Screen {
  readonly parts: HTMLElement[];
  readonly #solver: SolverName;
  readonly #keeper: Keeper;
  readonly #input: InputCard;
  readonly #options: OptionsCard;
  readonly #result: ResultCard;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(solver: SolverName, keeper: Keeper) {
    this.#solver = solver;
    this.#keeper = keeper;
    const setOption = (name: string, value: string | undefined): void =>
      this.#change(withOption(keeper.work, name, value));
    this.#input = new InputCard(solver, keeper.work.text, (text) =>
      this.#change({ ...keeper.work, text }),
    );
    this.#options = new OptionsCard(solver, keeper, setOption);
    this.#result = new ResultCard(solver, {
      stop: () => this.#stop(),
      solveAgain: () => this.#solve(),
      chooseCase: (number) => setOption("case", String(number)),
      goToLine: (file, line) => (this.#options.listEditor(file) ?? this.#input).goToLine(line),
    });
    this.#input.element.append(this.#result.echo);
    const columns = box(
      "columns",
      this.#input.element,
      this.#result.element,
      this.#options.element,
    );
    acceptDrops(columns, this.#input.load);
    this.parts = [columns, this.#result.answerKey];
    this.#solve();
  }

  close(): void {
    this.#cancel();
    this.#input.close();
    this.#options.close();
    this.#result.close();
  }

  #change(work: Work): void {
    this.#keeper.keep(work);
    this.#solve();
  }

  #solve(): void {
    const { work } = this.#keeper;
    this.#result.awaitAnswer();
    this.#ask(work.text.length <= smallInput && !usesDictionary(work), (outcome, explained) => {
      this.#showAnswer(outcome);
      if (explained || !("answer" in outcome) || outcome.stop !== "none") {
        this.#result.showExplanation(outcome);
        return;
      }
      const explain = (): void => this.#ask(true, (full) => this.#result.showExplanation(full));
      this.#timer = setTimeout(explain, picturePause);
    });
  }

  #ask(explained: boolean, onOutcome: (outcome: Outcome, explained: boolean) => void): void {
    let latest: Progress | undefined;
    let isShown = false;
    this.#cancel();
    this.#timer = setTimeout(() => {
      isShown = true;
      this.#result.showProgress(latest);
    }, progressPause);

    const question = {
      solver: this.#solver,
      work: this.#keeper.work,
      locale: language(),
      explained,
    };
    client.run({ question }, (reply) => {
      if (reply.kind === "progress") {
        latest = reply.progress;
        if (isShown) this.#result.showProgress(latest);
      } else if (reply.kind === "solved") {
        clearTimeout(this.#timer);
        onOutcome(reply.outcome, explained);
      }
    });
  }

  #showAnswer(outcome: Outcome): void {
    const error = "error" in outcome ? outcome.error : undefined;
    this.#input.showError(error?.file === "" ? error : undefined);
    this.#options.showError(error);
    this.#result.showAnswer(outcome, this.#keeper.work);
  }

  #cancel(): void {
    clearTimeout(this.#timer);
    client.cancel();
  }

  #stop(): void {
    this.#cancel();
    this.#result.showStopped();
  }
}
