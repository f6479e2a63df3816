// A compiled C or C++ program. Each run is a new instance of it.
import {
  ConsoleStdout,
  Directory,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
  WASIProcExit,
  type Inode,
} from "@bjorn3/browser_wasi_shim";
import type { Job, Setup } from "../../runs.ts";
import { serve, type RunOnce } from "../serve.ts";
import { RunEnded, type Transcript } from "../transcript.ts";
import { canChangeStacks, stackChanger, withStackChanges } from "./stacks.ts";

function systemFor(job: Job, transcript: Transcript): WASI {
  const fileOf = (text: string) => new File(new TextEncoder().encode(text));
  const input = fileOf(job.input);
  const files = new Map<string, Inode>([["dev", new Directory([["stdin", input]])]]);
  if (job.inputFile) files.set("input.txt", fileOf(job.inputFile));
  const descriptors = [
    new OpenFile(input),
    new OutputPipe((bytes) => transcript.print(bytes)),
    new OutputPipe((bytes) => transcript.printError(bytes)),
    new PreopenDirectory(".", files),
  ];
  return new WASI(["main"], [], descriptors, { debug: false });
}

/** Not a terminal, so that the C library buffers output as it does in a contest. */
class OutputPipe extends ConsoleStdout {
  override fd_fdstat_get() {
    const status = super.fd_fdstat_get();
    if (status.fdstat) status.fdstat.fs_filetype = 0;
    return status;
  }
}

function refuseException(): never {
  throw new Error("an exception was thrown, and in the browser none can be caught");
}

async function execute(
  module: WebAssembly.Module,
  job: Job,
  transcript: Transcript,
  { isDeep, memoryBytes }: { isDeep: boolean; memoryBytes: number },
): Promise<void> {
  const system = systemFor(job, transcript);
  const stacks = isDeep ? stackChanger((): WebAssembly.Exports => exports) : undefined;
  const { exports } = await WebAssembly.instantiate(module, {
    wasi_snapshot_preview1: system.wasiImport,
    env: {
      change_stack: stacks?.change ?? (() => undefined),
      __cxa_allocate_exception: refuseException,
      __cxa_throw: refuseException,
      __cxa_rethrow: refuseException,
    },
  });
  const memory = exports.memory as WebAssembly.Memory;
  system.inst = { exports: { memory } };
  // Only the heap counts: a contest does not charge for the parts of an array that are not used.
  const mostBytes = memory.buffer.byteLength + memoryBytes;
  let status = 0;
  let fault: unknown;
  try {
    await (stacks ? stacks.enter("_start") : (exports._start as () => unknown)());
  } catch (thrown) {
    if (thrown instanceof WASIProcExit) status = thrown.code;
    else fault = thrown;
  }
  if (fault instanceof RunEnded) return;
  if (memory.buffer.byteLength > mostBytes) transcript.end("out-of-memory");
  else if (fault) transcript.crash(fault);
  else transcript.exit(status);
}

serve(async ({ program, memoryBytes }: Setup<Uint8Array<ArrayBuffer>>): Promise<RunOnce> => {
  const plain = await WebAssembly.compile(program);
  let deep: WebAssembly.Module | undefined;
  return (run, transcript) => {
    const isDeep = run.isDeep && canChangeStacks;
    const module = isDeep ? (deep ??= new WebAssembly.Module(withStackChanges(program))) : plain;
    return execute(module, run, transcript, { isDeep, memoryBytes });
  };
});
