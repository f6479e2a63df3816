import type { Core, Request } from "../core/types.ts";

/** A request with nothing left out, and its texts as bytes. */
export interface WholeRequest extends Omit<Request, "files"> {
  text: Uint8Array;
  options: NonNullable<Request["options"]>;
  files: (readonly [name: string, text: Uint8Array])[];
  wanted: NonNullable<Request["wanted"]>;
}

export interface CoreModule extends Omit<Core, "solve" | "answerAll"> {
  solve(request: WholeRequest): ReturnType<Core["solve"]>;
  answerAll(request: WholeRequest): ReturnType<Core["answerAll"]>;
}

export default function createModule(): Promise<CoreModule>;
