import { say } from "../text/language.ts";
import { iconButton, notice } from "../ui/controls.ts";
import { box, element, fill } from "../ui/dom.ts";
import type { Editor } from "../ui/editor.ts";
import type { Brushes } from "./brushes.ts";
import { mostCells, resized, sheetOf, textOf, widthOf, type Sheet } from "./sheet.ts";

const arrowSteps: Record<string, readonly [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Shows an editor's grid as cells, and turns strokes and keys into edits of its text. */
export class Painter {
  readonly element = box("painter");
  readonly #editor: Editor;
  readonly #brushes: Brushes;
  readonly #grid = element("div", { class: "cells", role: "grid", tabindex: 0 });
  readonly #counts = [element("output"), element("output")] as const;
  readonly #tools: HTMLElement[];
  #sheet: Sheet | undefined;
  #cells: HTMLElement[] = [];
  /** Counted along the rows. */
  #cursor = 0;

  constructor(editor: Editor, brushes: Brushes) {
    this.#editor = editor;
    this.#brushes = brushes;
    this.#grid.ariaLabel = say().paint.cells;
    this.#tools = [
      brushes.element,
      box("cells-scroller", this.#grid),
      this.#sizeControls(),
      element("p", { class: "hint" }, say().paint.hint),
    ];
    this.#listenToPointer();
    this.#grid.addEventListener("keydown", (event) => {
      if (this.#takeKey(event)) event.preventDefault();
    });
  }

  /** Call it whenever the editor's text may have changed. */
  refresh(): void {
    const before = this.#sheet;
    const sheet = (this.#sheet = sheetOf(this.#editor.text));
    if (!sheet) {
      fill(this.element, notice("info", say().paint.impossible));
      return;
    }
    if (!before) fill(this.element, ...this.#tools);
    if (before?.rows.length !== sheet.rows.length || widthOf(before) !== widthOf(sheet))
      this.#layOut(sheet);
    sheet.rows.flat().forEach((text, at) => {
      const cell = this.#cells[at];
      if (!cell || cell.textContent === text) return;
      cell.textContent = text;
      cell.className = `cell ${this.#brushes.lookOf(text)}`;
    });
  }

  #layOut(sheet: Sheet): void {
    const rows = sheet.rows.map((row) =>
      row.map(() => element("div", { role: "gridcell", class: "cell" })),
    );
    this.#cells = rows.flat();
    fill(this.#grid, ...rows.map((row) => element("div", { role: "row" }, ...row)));
    this.#grid.style.setProperty("--columns", String(widthOf(sheet)));
    this.#counts[0].value = String(sheet.rows.length);
    this.#counts[1].value = String(widthOf(sheet));
    this.#moveCursor(0);
  }

  #sizeControls(): HTMLElement {
    const { paint, undo } = say();
    const resize = (rows: number, columns: number) => () => {
      if (!this.#sheet) return;
      const height = this.#sheet.rows.length + rows;
      const width = widthOf(this.#sheet) + columns;
      if (height < 1 || width < 1 || height * width > mostCells) return;
      this.#editor.text = textOf(resized(this.#sheet, height, width, this.#brushes.filler()));
    };
    const undoEdit = (): void => {
      this.#editor.undo();
    };
    return box(
      "sizes",
      box(
        "counter",
        paint.rows,
        iconButton("minus", paint.removeRow, resize(-1, 0)),
        this.#counts[0],
        iconButton("plus", paint.addRow, resize(1, 0)),
      ),
      box(
        "counter",
        paint.columns,
        iconButton("minus", paint.removeColumn, resize(0, -1)),
        this.#counts[1],
        iconButton("plus", paint.addColumn, resize(0, 1)),
      ),
      iconButton("undo", undo, undoEdit),
    );
  }

  /** A mouse paints as it drags. A finger paints by tapping, so that it can still scroll. */
  #listenToPointer(): void {
    const stroke = ({ target }: Event): void => {
      const at = this.#cells.indexOf(target as HTMLElement);
      if (at === -1) return;
      this.#moveCursor(at);
      this.#paint();
    };
    const drag = (event: PointerEvent): void => {
      if (event.pointerType === "mouse" && event.buttons === 1) stroke(event);
    };
    this.#grid.addEventListener("pointerdown", drag);
    this.#grid.addEventListener("pointermove", drag);
    this.#grid.addEventListener("click", stroke);
  }

  #takeKey({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
    if (!this.#sheet) return false;
    const step = arrowSteps[key];
    if ((ctrlKey || metaKey) && key === "z") {
      this.#editor.undo();
    } else if (ctrlKey || metaKey || altKey) {
      return false;
    } else if (step) {
      this.#moveCursor(this.#cursor + step[0] * widthOf(this.#sheet) + step[1]);
    } else if (key === " " || key === "Enter") {
      this.#paint();
    } else if (key.length === 1) {
      this.#write(key);
      this.#moveCursor(this.#cursor + 1);
    } else {
      return false;
    }
    this.#cells[this.#cursor]?.scrollIntoView({ block: "nearest", inline: "nearest" });
    return true;
  }

  #moveCursor(to: number): void {
    const cell = this.#cells[to];
    if (!cell) return;
    this.#cells[this.#cursor]?.removeAttribute("id");
    this.#cursor = to;
    cell.id = "paint-cursor";
    this.#grid.setAttribute("aria-activedescendant", cell.id);
  }

  #paint(): void {
    this.#write(this.#brushes.current(this.#sheet?.rows.flat() ?? []));
  }

  #write(text: string): void {
    const sheet = this.#sheet;
    if (!sheet) return;
    const width = widthOf(sheet);
    const row = sheet.rows[Math.floor(this.#cursor / width)];
    if (!row || row[this.#cursor % width] === text) return;
    row[this.#cursor % width] = text;
    this.#editor.text = textOf(sheet);
  }
}
