import { loadCore, type Core } from "../../../core/index.ts";
import dictionaryUrl from "../../../node_modules/word-list/words.txt?url";
import type { Outcome, Question, Reply, Task } from "./protocol.ts";
import { requestFor, usesDictionary } from "./request.ts";

function reply(message: Reply): void {
  postMessage(message);
}

let core: Core | undefined;
let dictionary: Uint8Array | undefined;

async function startCore(): Promise<Core> {
  const started = await loadCore();
  reply({ kind: "ready", description: started.describe() });
  return started;
}

async function loadDictionary(): Promise<Uint8Array> {
  const response = await fetch(dictionaryUrl);
  if (!response.ok) throw new Error(`${response.status} ${dictionaryUrl}`);
  return new Uint8Array(await response.arrayBuffer());
}

async function solve(core: Core, question: Question): Promise<Outcome> {
  const words = usesDictionary(question.work) ? (dictionary ??= await loadDictionary()) : undefined;
  const solver = core.describe().solvers.find(({ name }) => name === question.solver);
  const request = requestFor(question, solver?.options ?? [], words);
  if ("error" in request) return request;
  reply({ kind: "begun" });
  return core.solve({
    ...request,
    onProgress: (progress) => reply({ kind: "progress", progress }),
  });
}

async function carryOut(task: Task): Promise<Reply> {
  try {
    core ??= await startCore();
    if ("step" in task) return { kind: "drawn", svg: core.stepSvg(task.step) };
    return { kind: "solved", outcome: await solve(core, task.question) };
  } catch (error) {
    return { kind: "solved", outcome: { crash: String(error) } };
  }
}

addEventListener("message", ({ data }: MessageEvent<Task>) => void carryOut(data).then(reply));
