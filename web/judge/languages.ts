import catalogue from "virtual:lexwalk-runtimes";
import { compile } from "./compiler/index.ts";
import { download, type RuntimeFiles } from "./download.ts";
import type { Solution } from "./runner.ts";
import javaScriptUrl from "./runtimes/javascript/worker.ts?worker&url";
import pythonUrl from "./runtimes/python/worker.ts?worker&url";
import wasiUrl from "./runtimes/wasi/worker.ts?worker&url";
import { workerScript } from "./sandbox.ts";
import type { JudgeProgress, Language } from "./types.ts";

export interface Preparation {
  source: string;
  onProgress: (progress: JudgeProgress) => void;
  signal: AbortSignal;
}

interface LanguageSupport {
  /** As the core's allowances name it. */
  contestName: string;
  sourceName: string;
  /** The contest's time limit is multiplied by this, since a browser runs the language slower. */
  slowness: number;
  /** A string is what the compiler says of a source that it refuses. */
  prepare(preparation: Preparation): Promise<Solution | string>;
}

let pythonFiles: RuntimeFiles | undefined;

async function preparePython({ source, onProgress, signal }: Preparation): Promise<Solution> {
  const report = (fraction: number) => onProgress({ stage: "loading", fraction });
  pythonFiles ??= await download(catalogue.python, document.baseURI, report, signal);
  const script = await workerScript(pythonUrl, signal);
  const program = { source, files: pythonFiles };
  return { script, program, needsNewWorker: false, canGoDeep: false };
}

async function prepareJavaScript({ source, signal }: Preparation): Promise<Solution | string> {
  const { programOf } = await import("./runtimes/javascript/rewrite.ts");
  const program = programOf(source);
  if (typeof program === "string") return program;
  const script = await workerScript(javaScriptUrl, signal);
  return { script, program, needsNewWorker: true, canGoDeep: true };
}

function compiledAs(language: "c" | "c++"): LanguageSupport["prepare"] {
  return async ({ source, onProgress, signal }) => {
    const compiled = await compile({ language, source }, onProgress, signal);
    if ("messages" in compiled) return compiled.messages;
    const script = await workerScript(wasiUrl, signal);
    return { script, program: compiled.program, needsNewWorker: false, canGoDeep: true };
  };
}

export const languages: Record<Language, LanguageSupport> = {
  python: { contestName: "python", sourceName: "main.py", slowness: 2, prepare: preparePython },
  javascript: {
    contestName: "javascript",
    sourceName: "main.js",
    slowness: 1,
    prepare: prepareJavaScript,
  },
  c: { contestName: "c", sourceName: "main.c", slowness: 2, prepare: compiledAs("c") },
  "c++": { contestName: "c++17", sourceName: "main.cpp", slowness: 2, prepare: compiledAs("c++") },
};
