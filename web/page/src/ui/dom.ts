export type Child = Node | string | false | undefined;

/** True sets an attribute with no value; false and undefined leave it out. */
type Attributes = Record<string, string | number | boolean | undefined>;

/** Strings become text nodes, so that nothing a user types is ever read as markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === undefined) continue;
    made.setAttribute(name, value === true ? "" : String(value));
  }
  fill(made, ...children);
  return made;
}

export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

export function box(className: string, ...children: Child[]): HTMLDivElement {
  return element("div", { class: className }, ...children);
}

/** Enough of a long text to see what it is, and little enough to lay out at once. */
export function shortened(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}
