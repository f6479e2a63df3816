import { solverNames, type ScreenName } from "./store/work.ts";
import { language, say, switchLanguage } from "./text/language.ts";
import { button, iconButton } from "./ui/controls.ts";
import { box, element } from "./ui/dom.ts";
import { switchTheme } from "./ui/theme.ts";

function languageButton(onSwitch: () => void): HTMLElement {
  const other =
    language() === "en" ? { tag: "ko", name: "한국어" } : { tag: "en", name: "English" };
  const made = button(undefined, other.name, switchLanguage, "quiet");
  made.addEventListener("click", onSwitch);
  return Object.assign(made, { id: "language", lang: other.tag });
}

export function masthead(current: ScreenName, onLanguageSwitch: () => void): HTMLElement {
  const tab = (screen: ScreenName): HTMLElement =>
    element(
      "a",
      { id: `to-${screen}`, href: `#${screen}`, "aria-current": screen === current && "page" },
      say().screens[screen].name,
    );
  return element(
    "header",
    { class: "masthead" },
    box(
      "",
      box("brand", element("img", { src: "icon.svg", alt: "", width: 28, height: 28 }), "lexwalk"),
      element(
        "nav",
        {},
        box("group", say().solve),
        ...solverNames.map(tab),
        box("divider"),
        tab("judge"),
      ),
      box(
        "switches",
        languageButton(onLanguageSwitch),
        iconButton("theme", say().switchTheme, switchTheme),
      ),
    ),
  );
}

export function footer(): HTMLElement {
  return element(
    "footer",
    { class: "hint" },
    element("p", {}, say().privacy),
    element(
      "p",
      {},
      element("a", { href: "licences.txt" }, say().licences),
      " · ",
      element("a", { href: "runtimes/licences.txt" }, say().runtimeLicences),
    ),
  );
}
