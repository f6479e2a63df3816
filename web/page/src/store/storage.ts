// A browser may forbid storage or run out of it, and the page must work all the same.
import { formatVersion, parseWork, type ScreenName, type Work } from "./work.ts";

type Key = "language" | "theme" | `draft/${ScreenName}`;

const thisVisit = new Map<Key, string>();

function fullKey(key: Key): string {
  return `lexwalk/${formatVersion}/${key}`;
}

export function load(key: Key): string | undefined {
  try {
    return thisVisit.get(key) ?? localStorage.getItem(fullKey(key)) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether the value will outlast a reload. */
export function save(key: Key, value: string): boolean {
  try {
    localStorage.setItem(fullKey(key), value);
    thisVisit.delete(key);
    return true;
  } catch {
    thisVisit.set(key, value);
    return false;
  }
}

export function loadDraft(screen: ScreenName): Work | undefined {
  try {
    return parseWork(load(`draft/${screen}`) ?? "");
  } catch {
    return undefined;
  }
}

export function saveDraft(screen: ScreenName, work: Work): boolean {
  return save(`draft/${screen}`, JSON.stringify(work));
}
