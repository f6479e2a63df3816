/** A worker sends this in place of an answer if it has failed by no fault of the solution's. */
export interface Fault {
  fault: string;
}

/**
 * Sends a message and waits for the answer. Messages with a `progress` go to `onProgress`.
 * One exchange at a time may use a port.
 */
export function exchange<Answer>(
  port: Worker | MessagePort,
  message: unknown,
  signal: AbortSignal,
  onProgress?: (fraction: number) => void,
): Promise<Answer> {
  signal.throwIfAborted();
  const settled = new AbortController();
  const until = { signal: settled.signal };
  return new Promise<Answer>((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason as Error), until);
    port.addEventListener("error", () => reject(new Error("a worker did not load")), until);
    port.onmessage = ({
      data,
    }: MessageEvent<{ answer: Answer } | { progress: number } | Fault>) => {
      if ("progress" in data) onProgress?.(data.progress);
      else if ("fault" in data) reject(new Error(data.fault));
      else resolve(data.answer);
    };
    port.postMessage(message);
  }).finally(() => settled.abort());
}

interface Endpoint {
  onmessage: ((event: MessageEvent) => unknown) | null;
  postMessage(message: unknown): void;
}

/** The other end of `exchange`. `answer` may reply at any time, even from deep within a call. */
export function respond(
  port: Endpoint,
  answer: (message: never, reply: (answer: unknown) => void) => unknown,
): void {
  port.onmessage = async ({ data }) => {
    try {
      await answer(data as never, (reply) => port.postMessage({ answer: reply }));
    } catch (error) {
      port.postMessage({ fault: String(error) } satisfies Fault);
    }
  };
}
