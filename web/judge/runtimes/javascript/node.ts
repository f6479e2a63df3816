// The parts of Node that contest solutions use.
import { Buffer } from "buffer/index.js";
import EventEmitter from "events/events.js";
import type { Job } from "../../runs.ts";
import { RunEnded, type Transcript } from "../transcript.ts";
import type { EventLoop } from "./event-loop.ts";
import { format } from "./format.ts";
import { fileSystem } from "./fs.ts";
import { createInterface, InputStream } from "./input.ts";

type Task = (...values: unknown[]) => unknown;

function outputStream(fd: number, print: (data: string | Uint8Array) => void, loop: EventLoop) {
  const write = (data: unknown, ...rest: unknown[]) => {
    if (typeof data !== "string" && !(data instanceof Uint8Array)) {
      throw new TypeError('The "chunk" argument must be of type string or an instance of Buffer');
    }
    print(data);
    const done = rest.at(-1);
    if (typeof done === "function") loop.soon(done as Task);
    return true;
  };
  return Object.assign(new EventEmitter(), { fd, write, end: (data = "") => write(data) });
}

function makeProcess(job: Job, transcript: Transcript, loop: EventLoop) {
  const hrtime = () => [Math.floor(performance.now() / 1e3), (performance.now() % 1e3) * 1e6];
  const process = Object.assign(new EventEmitter(), {
    stdin: new InputStream(job.input, loop),
    stdout: outputStream(1, (data) => transcript.print(data), loop),
    stderr: outputStream(2, (data) => transcript.printError(data), loop),
    platform: "linux",
    argv: ["node", "main.js"],
    env: {},
    exitCode: 0,
    cwd: () => "/",
    hrtime: Object.assign(hrtime, { bigint: () => BigInt(Math.round(performance.now() * 1e6)) }),
    nextTick: (task: Task, ...values: unknown[]) => queueMicrotask(() => task(...values)),
    exit(status?: number): never {
      process.exitCode = status ?? process.exitCode;
      const listeners = process.listeners("exit") as Task[];
      process.removeAllListeners("exit");
      for (const listener of listeners) listener(process.exitCode);
      transcript.exit(process.exitCode);
      throw new RunEnded();
    },
  });
  return process;
}

function assert(holds: unknown, message = "Assertion failed"): void {
  if (!holds) throw Object.assign(new Error(message), { name: "AssertionError" });
}

export function nodeGlobals(job: Job, transcript: Transcript, loop: EventLoop) {
  const process = makeProcess(job, transcript, loop);
  const log = (...values: unknown[]) => transcript.print(`${format(...values)}\n`);
  const error = (...values: unknown[]) => transcript.printError(`${format(...values)}\n`);
  const ignore = () => undefined;
  const console = { log, info: log, debug: log, error, warn: error, assert: ignore, time: ignore };
  const fs = fileSystem(job, process.stdin, transcript, loop);
  const join = (...parts: string[]) => parts.join("/");
  const modules = new Map<string, unknown>(
    Object.entries({
      assert: Object.assign(assert, { ok: assert }),
      buffer: { Buffer },
      console,
      events: EventEmitter,
      fs,
      "fs/promises": fs.promises,
      os: { EOL: "\n", platform: () => process.platform },
      path: { join, resolve: join, sep: "/" },
      perf_hooks: { performance },
      process,
      readline: { createInterface },
      "readline/promises": { createInterface },
      util: { format },
    }),
  );
  const require = (name: string) => {
    const found = modules.get(name.replace(/^node:/, ""));
    if (!found) throw new Error(`Cannot find module '${name}' in the browser`);
    return found;
  };
  const module = { exports: {} };
  return {
    ...loop.globals,
    Buffer,
    console,
    process,
    module,
    exports: module.exports,
    require: Object.assign(require, { main: module }),
    global: globalThis,
    __dirname: "/",
    __filename: "/main.js",
  };
}
