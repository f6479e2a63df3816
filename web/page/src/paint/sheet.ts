// Painting edits the text, so it must work on a grid that no solver would accept yet. This finds
// the block of cells by its look alone; what the cells mean is left to the core.

export const mostCells = 10_000;

export interface Sheet {
  /** The lines above and below the cells, which painting leaves as they are. */
  above: string[];
  below: string[];
  rows: string[][];
  separator: string;
}

/** Rows and columns, and perhaps more numbers. */
const sizeLine = /^\s*(\d+)(\s+)(\d+)((?:\s+\d+)?\s*)$/;
const letters = new Intl.Segmenter();

function cellsOf(line: string, separator: string): string[] {
  if (separator !== "") return line.split(separator);
  if (/^[ -~]*$/.test(line)) return line.split("");
  return Array.from(letters.segment(line), ({ segment }) => segment);
}

function separatorOf(line: string): string {
  if (/^\S{1,2}( \S{1,2})+$/u.test(line)) return " ";
  return ["\t", ",", ";"].find((separator) => line.includes(separator)) ?? "";
}

/** The first grid in the text, if its rows are equally long and it is small enough to show. */
export function sheetOf(text: string): Sheet | undefined {
  if (text.length > 16 * mostCells) return undefined;
  const lines = text.split("\n");
  const sizeAt = lines.findIndex((line) => !/^\s*\d*\s*$/.test(line));
  const size = sizeLine.exec(lines[sizeAt] ?? "");
  const start = size ? sizeAt + 1 : lines.findIndex((line) => line !== "");
  const first = lines[start];
  if (!first || /^\s*[["']/.test(first)) return undefined;

  const blankAt = lines.indexOf("", start);
  const blockEnd = blankAt === -1 ? lines.length : blankAt;
  const end = size ? Math.min(start + Number(size[1]), blockEnd) : blockEnd;
  const separator = separatorOf(first);
  const rows = lines.slice(start, end).map((line) => cellsOf(line, separator));
  const width = rows[0]?.length ?? 0;
  if (width === 0 || rows.length * width > mostCells) return undefined;
  if (rows.some((row) => row.length !== width)) return undefined;
  return { above: lines.slice(0, start), below: lines.slice(end), rows, separator };
}

export function textOf({ above, below, rows, separator }: Sheet): string {
  return [...above, ...rows.map((row) => row.join(separator)), ...below].join("\n");
}

export function widthOf(sheet: Sheet): number {
  return sheet.rows[0]?.length ?? 0;
}

/** New cells hold `filler`, and a line that states the size follows suit. */
export function resized(sheet: Sheet, height: number, width: number, filler: string): Sheet {
  const rows = Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => sheet.rows[row]?.[column] ?? filler),
  );
  const above = sheet.above.map((line) =>
    line.replace(sizeLine, (...parts: string[]) => [height, parts[2], width, parts[4]].join("")),
  );
  return { ...sheet, above, rows };
}
