import { respond } from "../channel.ts";
import type { Run, Setup } from "../runs.ts";
import { Transcript } from "./transcript.ts";

/** Runs the solution once from fresh state, and sooner or later ends the transcript. */
export type RunOnce = (run: Run, transcript: Transcript) => unknown;

/** Makes this worker a runtime. `prepare` gives a string for a source that does not compile. */
export function serve(prepare: (setup: Setup<never>) => Promise<RunOnce | string> | RunOnce): void {
  let runOnce: RunOnce | undefined;
  self.onmessage = ({ ports: [port] }: MessageEvent) => {
    if (!port) return;
    respond(port, async (message, reply) => {
      if (runOnce) {
        await runOnce(message, new Transcript(reply));
        return;
      }
      const prepared = await prepare(message);
      if (typeof prepared !== "string") runOnce = prepared;
      reply(typeof prepared === "string" ? prepared : "");
    });
  };
}
