import type { Extension } from "@codemirror/state";
import type { Language } from "../../../judge/types.ts";

export interface SourceLanguage {
  name: string;
  /** The usual name of a source file. The command line knows a language by its ending. */
  file: string;
  /** Absent where only the command line can run it. */
  inBrowser?: Language;
  loadSyntax?: () => Promise<Extension>;
}

const cppSyntax = async (): Promise<Extension> => (await import("@codemirror/lang-cpp")).cpp();

const python: SourceLanguage = {
  name: "Python",
  file: "main.py",
  inBrowser: "python",
  loadSyntax: async () => (await import("@codemirror/lang-python")).pythonLanguage,
};

export const sourceLanguages = new Map<string, SourceLanguage>([
  ["python", python],
  [
    "javascript",
    {
      name: "JavaScript",
      file: "main.js",
      inBrowser: "javascript",
      loadSyntax: async () => (await import("@codemirror/lang-javascript")).javascriptLanguage,
    },
  ],
  ["c", { name: "C", file: "main.c", inBrowser: "c", loadSyntax: cppSyntax }],
  ["c++", { name: "C++", file: "main.cpp", inBrowser: "c++", loadSyntax: cppSyntax }],
  ["java", { name: "Java", file: "Main.java" }],
  ["kotlin", { name: "Kotlin", file: "Main.kt" }],
  ["rust", { name: "Rust", file: "main.rs" }],
  ["go", { name: "Go", file: "main.go" }],
]);

export function languageNamed(key: string | undefined): SourceLanguage {
  return sourceLanguages.get(key ?? "") ?? python;
}

/** The key of a file's language, if its ending is known. */
export function languageOfFile(fileName: string): string | undefined {
  const ending = (name: string): string => name.slice(name.lastIndexOf(".")).toLowerCase();
  const usual = ending(fileName).replace(/^\.(cc|cxx)$/, ".cpp");
  return [...sourceLanguages].find(([, { file }]) => ending(file) === usual)?.[0];
}
