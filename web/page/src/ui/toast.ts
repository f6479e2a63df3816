import { element, fill, type Child } from "./dom.ts";

export const toastArea = element("div", { class: "toast-area", role: "status" });
let timer: ReturnType<typeof setTimeout> | undefined;

export function toast(message: string, action?: Child): void {
  clearTimeout(timer);
  fill(toastArea, element("div", { class: "toast" }, element("span", {}, message), action));
  timer = setTimeout(clearToast, action ? 15_000 : 5000);
}

export function clearToast(): void {
  fill(toastArea);
}
