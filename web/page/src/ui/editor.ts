import { defaultKeymap, history, historyKeymap, undo } from "@codemirror/commands";
import { Compartment, StateEffect, StateField, type Extension } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { say } from "../text/language.ts";
import { button } from "./controls.ts";
import { clearToast, toast } from "./toast.ts";

interface LineError {
  /** Counted from 1, or 0 where no line is at fault. */
  line: number;
  reason: string;
}

const setError = StateEffect.define<LineError | undefined>();

const errorMarks = StateField.define({
  create: () => Decoration.none,
  update(marks, { changes, effects, newDoc }) {
    const effect = effects.findLast((each) => each.is(setError));
    if (!effect) return marks.map(changes);
    if (!effect.value?.line) return Decoration.none;
    // Input that ends too soon is blamed on a line past the last.
    const line = newDoc.line(Math.min(effect.value.line, newDoc.lines));
    // The style sheet shows the reason. A widget below the line would swallow its line break.
    const attributes = { class: "faulty-line", "data-reason": say().fromCore(effect.value.reason) };
    return Decoration.set(Decoration.line({ attributes }).range(line.from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** A text box with line numbers, its own undo, and room for an error under a line. */
export class Editor {
  readonly #view: EditorView;
  readonly #mode = new Compartment();

  constructor(label: string, text: string, onEdit: (text: string) => void) {
    this.#view = new EditorView({
      doc: text,
      extensions: [
        this.#mode.of([]),
        lineNumbers(),
        history(),
        errorMarks,
        keymap.of([...defaultKeymap, ...historyKeymap]),
        EditorView.contentAttributes.of({ "aria-label": label }),
        // A dropped file replaces the text, and the screen sees to that.
        EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged) onEdit(state.doc.toString());
        }),
      ],
    });
  }

  get element(): HTMLElement {
    return this.#view.dom;
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  /** Counts as an edit, and can be undone like one. */
  set text(insert: string) {
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert } });
  }

  /** Takes the text of a file, and offers to bring back what it replaced. */
  load(text: string): void {
    const before = this.text;
    this.text = text;
    const restore = (): void => {
      this.text = before;
      clearToast();
    };
    toast(say().fileOpened, button("undo", say().undo, restore));
  }

  undo(): void {
    undo(this.#view);
  }

  setMode(extension: Extension): void {
    this.#view.dispatch({ effects: this.#mode.reconfigure(extension) });
  }

  showError(error: LineError | undefined): void {
    this.#view.dispatch({ effects: setError.of(error) });
  }

  goToLine(line: number): void {
    const { doc } = this.#view.state;
    const anchor = doc.line(Math.min(line, doc.lines)).from;
    this.#view.dispatch({ selection: { anchor }, scrollIntoView: true });
    this.#view.focus();
  }

  destroy(): void {
    this.#view.destroy();
  }
}
