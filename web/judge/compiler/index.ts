import catalogue from "virtual:lexwalk-runtimes";
import { exchange } from "../channel.ts";
import type { JudgeProgress } from "../types.ts";
import type { Compiled, CompilerRequest } from "./worker.ts";

const mostSeconds = 120;

/** A compiler that has loaded is kept for the next source. */
let idle: Worker | undefined;

export async function compile(
  request: Extract<CompilerRequest, { source: string }>,
  onProgress: (progress: JudgeProgress) => void,
  signal: AbortSignal,
): Promise<Compiled> {
  const worker = idle ?? new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  idle = undefined;
  let timeout: AbortSignal | undefined;
  try {
    await exchange(worker, { site: document.baseURI, files: catalogue.clang }, signal, (fraction) =>
      onProgress({ stage: "loading", fraction }),
    );
    onProgress({ stage: "compiling", fraction: 0 });
    timeout = AbortSignal.timeout(1000 * mostSeconds);
    const compiled = await exchange<Compiled>(worker, request, AbortSignal.any([signal, timeout]));
    (idle as Worker | undefined)?.terminate();
    idle = worker;
    return compiled;
  } catch (error) {
    worker.terminate();
    if (error !== timeout?.reason) throw error;
    return { messages: `The compiler was stopped after ${mostSeconds} s.` };
  }
}
