import { examples } from "./examples/index.ts";
import { JudgeScreen } from "./judge/screen.ts";
import type { Keeper, Screen } from "./screen.ts";
import { SolveScreen } from "./solve/screen.ts";
import { linkTo, type Place } from "./store/link.ts";
import { loadDraft, saveDraft } from "./store/storage.ts";
import type { ScreenName, Work } from "./store/work.ts";
import { language, say } from "./text/language.ts";
import { copy } from "./ui/clipboard.ts";
import { button, menu, notice } from "./ui/controls.ts";
import { box, element } from "./ui/dom.ts";
import { toast } from "./ui/toast.ts";

/** Safari refuses to change the address more than ten times a second. */
const addressPause = 150;

/**
 * One screen and where its work is kept. Work from a link never replaces the reader's draft
 * unasked: while there is one, changes to such work are kept in the address instead.
 */
export class Desk implements Keeper {
  readonly screen: ScreenName;
  work: Work;
  readonly #fault: Place["fault"];
  #isFromLink: boolean;
  #hasWarned = false;
  #shown: Screen | undefined;
  #addressTimer: ReturnType<typeof setTimeout> | undefined;

  constructor({ screen, work, fault }: Place) {
    this.screen = screen;
    this.work = work ?? loadDraft(screen) ?? examples[screen][0].work;
    this.#fault = fault;
    this.#isFromLink = work !== undefined;
  }

  draw(): HTMLElement {
    this.#shown?.close();
    this.#shown =
      this.screen === "judge" ? new JudgeScreen(this) : new SolveScreen(this.screen, this);
    return element(
      "main",
      {},
      this.#fault && notice("warning", say().linkFaults[this.#fault]),
      this.#isBesideDraft() && this.#linkNotice(),
      this.#heading(),
      ...this.#shown.parts,
    );
  }

  close(): void {
    clearTimeout(this.#addressTimer);
    this.#shown?.close();
    this.#shown = undefined;
  }

  keep(work: Work): void {
    this.work = work;
    clearTimeout(this.#addressTimer);
    if (!this.#isBesideDraft()) this.#keepAsDraft();
    else this.#addressTimer = setTimeout(() => void this.#keepInAddress(), addressPause);
  }

  #isBesideDraft(): boolean {
    return this.#isFromLink && loadDraft(this.screen) !== undefined;
  }

  #keepAsDraft(): void {
    this.#isFromLink = false;
    if (!saveDraft(this.screen, this.work)) this.#warnOnce();
    if (location.hash.includes("/")) history.replaceState(null, "", `#${this.screen}`);
  }

  async #keepInAddress(): Promise<void> {
    const { work } = this;
    const link = await linkTo(this.screen, work);
    if (!this.#shown || !this.#isFromLink || work !== this.work) return;
    if (link) history.replaceState(null, "", link);
    else this.#warnOnce();
  }

  #warnOnce(): void {
    if (!this.#hasWarned) toast(say().notSaved);
    this.#hasWarned = true;
  }

  #linkNotice(): HTMLElement {
    const adopt = (): void => {
      this.#keepAsDraft();
      made.remove();
    };
    const made = notice(
      "info",
      element("span", {}, say().besideDraft),
      box(
        "toolbar",
        button(undefined, say().backToDraft, () => (location.hash = this.screen)),
        button(undefined, say().replaceDraft, adopt),
      ),
    );
    return made;
  }

  #heading(): HTMLElement {
    const { title, about } = say().screens[this.screen];
    return box(
      "heading",
      box("", element("h1", {}, title), element("p", {}, about)),
      box(
        "toolbar",
        this.#exampleMenu(),
        button("link", say().copyLink, () => void this.#copyLink()),
      ),
    );
  }

  /** An example opens as a link, and so leaves the draft alone. */
  #exampleMenu(): HTMLElement {
    const all = examples[this.screen];
    const open = async (place: string): Promise<void> => {
      const example = place === "" ? undefined : all[Number(place)];
      const link = example && (await linkTo(this.screen, example.work));
      if (link) location.hash = link;
    };
    const choices = all.map(({ name }, place) => [String(place), name[language()]] as const);
    const shown = all.findIndex(({ work }) => JSON.stringify(work) === JSON.stringify(this.work));
    const chosen = this.#isFromLink ? String(shown) : "";
    const made = menu([["", say().examples], ...choices], chosen, (place) => void open(place));
    return Object.assign(made, { id: "examples", ariaLabel: say().examples });
  }

  async #copyLink(): Promise<void> {
    const link = await linkTo(this.screen, this.work);
    if (link) await copy(new URL(link, location.href).href, say().linkCopied);
    else toast(say().tooLargeForLink);
  }
}
