import { box, element, type Child } from "./dom.ts";
import { icon, type IconName } from "./icons.ts";

export function button(
  name: IconName | undefined,
  label: string,
  onClick: () => void,
  className = "",
): HTMLButtonElement {
  const made = element("button", { type: "button", class: className }, name && icon(name), label);
  made.addEventListener("click", onClick);
  return made;
}

export function iconButton(name: IconName, label: string, onClick: () => void): HTMLButtonElement {
  const made = button(name, "", onClick, "square");
  made.title = made.ariaLabel = label;
  return made;
}

export type Choice = readonly [value: string, label: string];

export function menu(
  choices: readonly Choice[],
  chosen: string,
  onChoose: (value: string) => void,
): HTMLSelectElement {
  const options = choices.map(([value, label]) =>
    element("option", { value, selected: value === chosen }, label),
  );
  const made = element("select", {}, ...options);
  made.addEventListener("change", () => {
    onChoose(made.value);
  });
  return made;
}

/** Radio buttons drawn as one strip. */
export function segments(
  name: string,
  choices: readonly (readonly [value: string, label: Child])[],
  chosen: string,
  onChoose: (value: string) => void,
): HTMLElement {
  const labels = choices.map(([value, label]) => {
    const radio = element("input", { type: "radio", name, value, checked: value === chosen });
    radio.addEventListener("change", () => {
      onChoose(value);
    });
    return element("label", {}, radio, label);
  });
  return element("div", { class: "segments", role: "radiogroup", "aria-label": name }, ...labels);
}

export function textInput(value: string, onInput: (value: string) => void): HTMLInputElement {
  const made = element("input", {
    value,
    autocapitalize: "off",
    autocomplete: "off",
    spellcheck: "false",
  });
  made.addEventListener("input", () => {
    onInput(made.value);
  });
  return made;
}

export function labelled(label: string, control: HTMLElement): HTMLLabelElement {
  return element("label", { class: "field" }, element("span", {}, label), control);
}

const noticeIcons = { good: "check", bad: "close", warning: "warning", info: "info" } as const;

/** Each tone has a sign of its own besides its colour. */
export function notice(tone: keyof typeof noticeIcons, ...children: Child[]): HTMLElement {
  return box(`notice ${tone}`, icon(noticeIcons[tone]), box("notice-body", ...children));
}

export function checkbox(
  label: string,
  checked: boolean,
  onChange: (checked: boolean) => void,
): HTMLLabelElement {
  const input = element("input", { type: "checkbox", checked });
  input.addEventListener("change", () => onChange(input.checked));
  return element("label", { class: "check" }, input, label);
}
