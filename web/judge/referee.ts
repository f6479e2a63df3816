// The worker in which the core makes tests, compares answers, diagnoses and shrinks.
import createModule, {
  type JudgeModule,
  type Limits,
  type Referee,
  type Ruling,
  type Settings,
} from "../wasm/judge.js";
import { respond } from "./channel.ts";
import type { Job, Outcome } from "./runs.ts";
import type { JudgeProgress, Problem } from "./types.ts";

/** The first is answered with the contest's limits, and the others with a `Turn`. */
export type RefereeRequest =
  { problem: Problem; language: string } | { settings: Settings } | { outcome: Outcome };
export type Turn = { job: Job; progress: JudgeProgress } | { ruling: Ruling };

const loading = createModule();
let referee: Referee;

function answer(core: JudgeModule, request: RefereeRequest): Limits | Turn {
  if ("language" in request) return core.limitsFor(request.problem, request.language);
  if ("settings" in request) referee = new core.Referee(request.settings);
  else referee.take(request.outcome);
  const job = referee.next();
  return job ? { job, progress: referee.progress() } : { ruling: referee.ruling() };
}

respond(self, async (request: RefereeRequest, reply) => reply(answer(await loading, request)));
