import { load, save } from "../store/storage.ts";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
systemIsDark.addEventListener("change", applyTheme);

function isDark(): boolean {
  const chosen = load("theme");
  return chosen === undefined ? systemIsDark.matches : chosen === "dark";
}

export function applyTheme(): void {
  // The core's pictures answer to this class too.
  document.documentElement.classList.toggle("lexwalk-dark", isDark());
}

export function switchTheme(): void {
  save("theme", isDark() ? "light" : "dark");
  applyTheme();
}
