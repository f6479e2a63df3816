import { say } from "../text/language.ts";
import { element, fill } from "./dom.ts";

/** A frame for one of the core's pictures. The keyboard can scroll it. */
export function pictureFrame(): HTMLElement {
  return element("div", {
    class: "picture",
    role: "group",
    "aria-label": say().picture,
    tabindex: 0,
  });
}

/** Lines of the form `<text x="X" REST>C</text>` that share their REST, and so their row and look. */
const runOfLetters = /<text x="[\d.]+"( y=[^>]*)>\w<\/text>\n(?:<text x="[\d.]+"\1>\w<\/text>\n)+/g;

/**
 * A file has an element for each letter, since some programs cannot read a list of positions.
 * A browser can, and would take a second to lay out the elements of a large grid.
 */
function withLettersJoined(svg: string): string {
  return svg.replace(runOfLetters, (run, rest: string) => {
    const positions = run.match(/(?<= x=")[\d.]+/g) ?? [];
    const letters = run.match(/\w(?=<\/text>)/g) ?? [];
    return `<text x="${positions.join(" ")}"${rest}>${letters.join("")}</text>\n`;
  });
}

/** An empty `svg` empties the frame. */
export function showPicture(frame: HTMLElement, svg: string): void {
  const picture =
    svg === "" ? null : new DOMParser().parseFromString(withLettersJoined(svg), "image/svg+xml");
  const root = picture?.querySelector("svg") ?? undefined;
  frame.hidden = !root;
  fill(frame, root);
  if (!root) return;
  const { width, height } = root.viewBox.baseVal;
  frame.style.setProperty("--natural-width", `${width}px`);
  frame.style.setProperty("--natural-height", `${height}px`);
}
