import { say } from "../text/language.ts";
import { iconButton } from "./controls.ts";
import { box, element } from "./dom.ts";
import { toast } from "./toast.ts";

export async function copy(text: string, done = say().copied): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(done);
  } catch {
    // A page served over plain HTTP has no clipboard.
    const field = element("input", { value: text, readonly: true, "aria-label": say().copyByHand });
    toast(say().copyByHand, field);
    field.select();
  }
}

export function commandLine(command: string): HTMLElement {
  const copyButton = iconButton("copy", say().copyCommand, () => void copy(command));
  return box("command", element("code", {}, command), copyButton);
}
