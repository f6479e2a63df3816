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

/** An empty `svg` empties the frame. */
export function showPicture(frame: HTMLElement, svg: string): void {
  const picture = svg === "" ? null : new DOMParser().parseFromString(svg, "image/svg+xml");
  const root = picture?.querySelector("svg") ?? undefined;
  frame.hidden = !root;
  fill(frame, root);
  if (!root) return;
  const { width, height } = root.viewBox.baseVal;
  frame.style.setProperty("--natural-width", `${width}px`);
  frame.style.setProperty("--natural-height", `${height}px`);
}
