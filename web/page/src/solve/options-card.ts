import type { OptionInfo, Refusal, SolverName } from "../../../core/types.ts";
import type { Keeper } from "../screen.ts";
import { say } from "../text/language.ts";
import { commandLine } from "../ui/clipboard.ts";
import { checkbox, labelled, menu, textInput } from "../ui/controls.ts";
import { box, element, fill } from "../ui/dom.ts";
import { Editor } from "../ui/editor.ts";
import { acceptDrops, openButton } from "../ui/files.ts";
import { client } from "./client.ts";
import { commandFor } from "./command.ts";
import { isList, limitOptions, usesDictionary } from "./request.ts";

type SetOption = (name: string, value: string | undefined) => void;

/** These stay folded away until one of them is set. */
const rareOptions = new Set(
  `--first-word --min-length --plain-q --forbid --case-sensitive --ignore-accents --bare --split
   --time-limit --memory-limit`.split(/\s+/),
);

/** A control for each option that the core lists, so that a new option needs no code here. */
export class OptionsCard {
  readonly element = element("section", { class: "card options", "aria-label": say().options });
  readonly #solver: SolverName;
  readonly #keeper: Keeper;
  readonly #onSet: SetOption;
  readonly #lists = new Map<string, Editor>();
  readonly #command = box("");
  #options: OptionInfo[] = [];

  constructor(solver: SolverName, keeper: Keeper, onSet: SetOption) {
    this.#solver = solver;
    this.#keeper = keeper;
    this.#onSet = onSet;
    void client.description.then(({ solvers }) => {
      const own = solvers.find(({ name }) => name === solver)?.options ?? [];
      this.#options = [...own, ...limitOptions];
      this.#draw();
    });
  }

  listEditor(name: string): Editor | undefined {
    return this.#lists.get(name);
  }

  showError(error: Refusal | undefined): void {
    for (const [name, list] of this.#lists)
      list.showError(error?.file === name ? error : undefined);
    for (const input of this.element.querySelectorAll<HTMLInputElement>("input[name]"))
      input.ariaInvalid = String(error?.reason.startsWith(`${input.name}:`) ?? false);
  }

  close(): void {
    for (const list of this.#lists.values()) list.destroy();
  }

  #draw(): void {
    const rare = this.#options.filter(({ name }) => rareOptions.has(name));
    const common = this.#options.filter(({ name }) => !rareOptions.has(name));
    const open = rare.some(({ name }) => name in this.#keeper.work.options);
    const summary = element("summary", {}, say().moreOptions);
    fill(
      this.element,
      element("h2", {}, say().options),
      this.#fields(common),
      element("details", { open }, summary, this.#fields(rare)),
      element("p", { class: "hint" }, say().sameByCommand),
      this.#command,
    );
    this.#showCommand();
  }

  #set(name: string, value: string | undefined): void {
    this.#onSet(name, value);
    this.#showCommand();
  }

  #showCommand(): void {
    fill(this.#command, commandLine(commandFor(this.#solver, this.#keeper.work, this.#options)));
  }

  /** The boxes to tick come last, since they take a line each. */
  #fields(options: OptionInfo[]): HTMLElement {
    const ordered = options.toSorted((a, b) => Number(a.value === "") - Number(b.value === ""));
    const fields = ordered.map((option) => this.#field(option));
    return box("fields", ...fields);
  }

  #field(option: OptionInfo): HTMLElement {
    const { name } = option;
    const words = say().optionWords;
    const [label, placeholder = ""] = words[`${this.#solver} ${name}`] ??
      words[name] ?? [option.help];
    const value = this.#keeper.work.options[name];
    const set = (typed: string): void => this.#set(name, typed.trim() === "" ? undefined : typed);

    let field: HTMLElement;
    if (option.value === "") {
      field = checkbox(label, value !== undefined, (on) => this.#set(name, on ? "" : undefined));
    } else if (isList(option)) {
      field = this.#listField(option, new Editor(label, value ?? "", set), label);
    } else if (/^[a-z-]+(\|[a-z-]+)+$/.test(option.value)) {
      const choices = option.value
        .split("|")
        .map((each) => [each, say().choices[each] ?? each] as const);
      field = labelled(label, menu([["", placeholder], ...choices], value ?? "", set));
    } else {
      field = labelled(label, Object.assign(textInput(value ?? "", set), { name, placeholder }));
    }
    field.dataset.option = field.title = name;
    return field;
  }

  #listField({ name, required }: OptionInfo, editor: Editor, label: string): HTMLElement {
    this.#lists.set(name, editor);
    const load = (text: string): void => editor.load(text);
    const heading = element("span", { class: "hint" }, label);
    const own = box(
      "",
      box("toolbar spread", heading, openButton(say().openList, load)),
      editor.element,
    );
    acceptDrops(own, load);
    if (!required) return box("list", own);

    own.hidden = usesDictionary(this.#keeper.work);
    const useDictionary = (on: boolean): void => {
      own.hidden = on;
      this.#set("dictionary", on ? "english" : undefined);
    };
    return box(
      "list stack",
      checkbox(say().useDictionary, usesDictionary(this.#keeper.work), useDictionary),
      own,
    );
  }
}
