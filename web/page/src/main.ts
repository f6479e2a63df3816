import { Desk } from "./desk.ts";
import { footer, masthead } from "./frame.ts";
import { placeOf } from "./store/link.ts";
import { language, say } from "./text/language.ts";
import { fill } from "./ui/dom.ts";
import { applyTheme } from "./ui/theme.ts";
import { clearToast, toastArea } from "./ui/toast.ts";

let desk: Desk | undefined;

/** Draws the whole page anew, and gives the focus back to the control that had it. */
function draw(shown: Desk): void {
  const focused = document.activeElement?.id ?? "";
  document.documentElement.lang = language();
  document.title = `${say().screens[shown.screen].title} · lexwalk`;
  clearToast();
  const frame = masthead(shown.screen, () => draw(shown));
  fill(document.body, frame, shown.draw(), footer(), toastArea);
  document.getElementById(focused)?.focus();
}

async function followAddress(): Promise<void> {
  const { hash } = location;
  desk?.close();
  const place = await placeOf(hash);
  if (hash !== location.hash) return;
  desk = new Desk(place);
  draw(desk);
}

applyTheme();
addEventListener("hashchange", () => void followAddress());
void followAddress();
