import { element, type Child } from "./dom.ts";
import { icon } from "./icons.ts";

export interface Headline {
  /** The answer or the verdict, set large. */
  main: string;
  /** The words that go with it. */
  rest: string;
  tone?: "good" | "bad" | "warning" | undefined;
}

const signs = { good: "check", bad: "close", warning: "warning" } as const;

export function headline({ main, rest, tone }: Headline): HTMLElement {
  const parts: Child[] = [
    tone && icon(signs[tone]),
    element("strong", { class: main.length > 24 && "long" }, main),
    " ",
    element("span", {}, rest),
  ];
  return element("p", { class: `headline ${tone ?? ""}` }, ...parts);
}
