import { load, save } from "../store/storage.ts";
import { english, type Phrases } from "./english.ts";
import { korean } from "./korean.ts";

export type Language = "en" | "ko";

const phrases: Record<Language, Phrases> = { en: english, ko: korean };

function firstKnown(tags: readonly string[]): Language {
  return tags.map((tag) => tag.split("-")[0]).find((tag) => tag === "en" || tag === "ko") ?? "en";
}

let current = firstKnown([load("language") ?? "", ...navigator.languages]);

export function language(): Language {
  return current;
}

export function switchLanguage(): void {
  current = current === "en" ? "ko" : "en";
  save("language", current);
}

/** The page's phrases in the reader's language. */
export function say(): Phrases {
  return phrases[current];
}
