import type { Refusal, SolverName, TileInfo } from "../../../core/types.ts";
import { letterBrushes, tileBrushes, type Brushes } from "../paint/brushes.ts";
import { Painter } from "../paint/painter.ts";
import { say } from "../text/language.ts";
import { segments } from "../ui/controls.ts";
import { box, element, fill } from "../ui/dom.ts";
import { Editor } from "../ui/editor.ts";
import { openButton } from "../ui/files.ts";
import { client } from "./client.ts";

/** It lasts from screen to screen. */
let mode = "type";

function brushesFor(solver: SolverName, tiles: TileInfo[]): Brushes {
  if (solver === "dungeon") return tileBrushes(tiles);
  if (solver !== "keys" && solver !== "route") return letterBrushes();
  return tileBrushes(tiles.filter(({ kind }) => kind !== "one-way" && kind !== "stairs"));
}

/** The input, as text or as cells to paint. */
export class InputCard {
  readonly element = element("section", { class: "card input", "aria-label": say().input });
  readonly #solver: SolverName;
  readonly #editor: Editor;
  readonly #typing: HTMLElement;
  #painter: Painter | undefined;

  constructor(solver: SolverName, text: string, onEdit: (text: string) => void) {
    this.#solver = solver;
    this.#editor = new Editor(say().input, text, (edited) => {
      onEdit(edited);
      if (mode === "paint") this.#painter?.refresh();
    });
    const hint = element("p", { class: "hint" }, say().screens[solver].format);
    this.#typing = box("stack grid-text", this.#editor.element, hint);
    const modes = Object.entries(say().modes);
    const modeSwitch = segments(say().modeSwitch, modes, mode, (next) => void this.#setMode(next));
    const toolbar = box("toolbar spread", modeSwitch, openButton(say().openFile, this.load));
    fill(this.element, toolbar, this.#typing);
    void this.#setMode(mode);
  }

  readonly load = (text: string): void => this.#editor.load(text);

  showError(error: Refusal | undefined): void {
    this.#editor.showError(error);
  }

  goToLine(line: number): void {
    this.element.querySelector<HTMLElement>("input[value=type]")?.click();
    this.#editor.goToLine(line);
  }

  close(): void {
    this.#editor.destroy();
  }

  async #setMode(next: string): Promise<void> {
    mode = next;
    if (mode === "paint") {
      const { tiles } = await client.description;
      this.#painter ??= new Painter(this.#editor, brushesFor(this.#solver, tiles));
      this.#typing.after(this.#painter.element);
      this.#painter.refresh();
    }
    this.#typing.hidden = mode === "paint";
    if (this.#painter) this.#painter.element.hidden = mode !== "paint";
  }
}
