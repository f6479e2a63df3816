import type { TileInfo } from "../../../core/types.ts";
import { say } from "../text/language.ts";
import { labelled, menu, segments, textInput } from "../ui/controls.ts";
import { box, element, fill } from "../ui/dom.ts";

export interface Brushes {
  element: HTMLElement;
  /** What a stroke puts in a cell, on a grid that now holds `cells`. */
  current(cells: string[]): string;
  /** What a new row or column is made of. */
  filler(): string;
  /** The class that colours a cell. */
  lookOf(cell: string): string;
}

export function letterBrushes(): Brushes {
  let letter = "A";
  const input = textInput(letter, (typed) => {
    letter = [...new Intl.Segmenter().segment(typed.trim())].at(-1)?.segment ?? letter;
  });
  input.className = "letter-brush";
  input.addEventListener("focus", () => {
    input.select();
  });
  return {
    element: box("brushes", labelled(say().paint.letter, input)),
    current: () => letter,
    filler: () => letter,
    lookOf: () => "letter",
  };
}

export function tileBrushes(tiles: TileInfo[]): Brushes {
  const variantSlot = box("variant");
  let chosen = tiles[0];
  let variant = 0;

  const choose = (place: string): void => {
    const previous = chosen;
    chosen = tiles[Number(place)];
    // Going from a key to a door keeps the letter.
    if (chosen?.characters.length !== previous?.characters.length) variant = 0;
    // Tiles without a name of their own come in several letters or numbers.
    const variants = chosen?.name === "" ? chosen.characters.split("") : [];
    const choices = variants.map((character, at) => [String(at), character] as const);
    const variantMenu = menu(choices, String(variant), (at) => (variant = Number(at)));
    fill(variantSlot, choices.length > 0 && labelled(say().paint.which, variantMenu));
  };

  const choices = tiles.map(({ kind, characters, name }, place) => {
    const sample = element("span", { class: `cell ${kind}`, "aria-hidden": "true" }, characters[0]);
    const label = say().paint.tiles[name || kind] ?? kind;
    return [String(place), element("span", { class: "brush" }, sample, label)] as const;
  });

  return {
    element: box("brushes", segments(say().paint.brush, choices, "0", choose), variantSlot),
    current(cells) {
      const characters = chosen?.characters.split("") ?? [];
      // A wall has two spellings: keep to the one that the map uses.
      const inUse = chosen?.name ? characters.find((each) => cells.includes(each)) : undefined;
      return inUse ?? characters[variant] ?? "";
    },
    filler: () => tiles.find(({ kind }) => kind === "floor")?.characters ?? "",
    lookOf: (cell) =>
      tiles.find(({ characters }) => cell.length === 1 && characters.includes(cell))?.kind ?? "",
  };
}
