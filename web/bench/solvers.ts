// Races the WebAssembly core against the native portable kernels, and prints a Markdown table.
// Usage: solvers.ts SEED WORD_LIST [WORKLOAD...]
import { spawnSync } from "node:child_process";
import { closeSync, existsSync, mkdirSync, openSync, readFileSync, rmSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import type { SolverName } from "../core/types.ts";
import { wrap } from "../core/wrap.ts";
import createModule from "../wasm/inline.js";
import { workloads, type Workload } from "./workloads.ts";

const [seed = "1", wordList = "", ...chosen] = process.argv.slice(2);
const checkout = join(import.meta.dirname, "../..");
const build = join(checkout, "build");
const scratch = join(build, "wasm/scratch");
const rounds = 5;
const target = 2;

const core = wrap(createModule());

/** Each gives the answers, with one space between any two words. */
type Contestant = () => string;
const spaced = (answers: string) => answers.trim().replace(/\s+/g, " ");

function inputOf(name: string): string {
  const stored = join(checkout, `bench/data/${name}.in`);
  if (existsSync(stored)) return stored;
  const path = join(scratch, `${name}.in`);
  const file = openSync(path, "w");
  const made = spawnSync(join(build, "bench/bench_workload"), [name, seed], {
    stdio: [0, file, 2],
  });
  closeSync(file);
  if (made.status !== 0) throw new Error(`could not make ${name}`);
  return path;
}

function native(words: string[]): Contestant {
  const env = { LEXWALK_ISA: "portable" };
  return () =>
    spawnSync(join(build, "lexwalk"), words, { env, maxBuffer: 1 << 30 }).stdout.toString();
}

/** Like the command, it reads its files in the time. */
function webAssembly({ solver, options }: Workload, path: string): Contestant {
  return () => {
    const outcome = core.answerAll({
      solver: solver as SolverName,
      text: readFileSync(path),
      options: Object.entries(options),
      files: "--words" in options ? { [wordList]: readFileSync(wordList) } : {},
    });
    if ("error" in outcome) throw new Error(outcome.error.reason);
    return outcome.answers;
  };
}

/** They take turns, so that a busy spell of the machine hits them alike. */
function race(contestants: Contestant[]) {
  const results = contestants.map((run) => ({ run, answers: "", times: [] as number[] }));
  for (let round = 0; round < rounds; round++) {
    for (const result of results) {
      const start = performance.now();
      result.answers = result.run();
      result.times.push(performance.now() - start);
    }
  }
  return results.map(({ answers, times }) => ({
    answers: spaced(answers),
    first: times[0] ?? NaN,
    median: times.toSorted((a, b) => a - b)[rounds >> 1] ?? NaN,
  }));
}

function row(workload: Workload): string {
  const path = inputOf(workload.name);
  const words = [workload.solver, ...Object.entries(workload.options).flat().filter(Boolean)];
  const [command, idle, wasm] = race([
    native([...words, "--threads", "1", path]),
    native(["--version"]),
    webAssembly(workload, path),
  ]);
  if (!command || !idle || !wasm || command.answers === "" || command.answers !== wasm.answers) {
    throw new Error(`the answers differ on ${workload.name}`);
  }
  const nativeTime = command.median - idle.median;
  const ratio = wasm.median / nativeTime;
  const cells = [workload.name, `\`${words.join(" ")}\``, nativeTime.toFixed(1)];
  cells.push(wasm.median.toFixed(1), `**${ratio.toFixed(2)}**`, ratio <= target ? "met" : "MISSED");
  return `| ${cells.join(" | ")} | ${wasm.first.toFixed(1)} |`;
}

mkdirSync(scratch, { recursive: true });
console.log(
  `Node ${process.version} on ${cpus()[0]?.model ?? "an unknown processor"}, one thread.`,
);
console.log(`Medians of ${rounds} runs. The native time is less that of an idle process.\n`);
console.log(
  `| Workload | Runs with | Native portable ms | WebAssembly ms | Ratio | At most ${target} | First run, ms |`,
);
console.log("|---|---|---|---|---|---|---|");
for (const workload of workloads(wordList)) {
  if (chosen.length === 0 || chosen.includes(workload.name)) console.log(row(workload));
}
rmSync(scratch, { recursive: true });
