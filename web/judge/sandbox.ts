import sandboxUrl from "./sandbox.html?url&no-inline";

/** A hidden frame that holds one worker, cut off from the network and from the page. */
export class Sandbox {
  readonly #frame = document.createElement("iframe");
  readonly #loaded: Promise<unknown>;
  #port: MessagePort | undefined;

  constructor() {
    this.#frame.sandbox.add("allow-scripts");
    this.#frame.hidden = true;
    this.#frame.src = sandboxUrl;
    this.#loaded = new Promise((resolve) => this.#frame.addEventListener("load", resolve));
    document.body.append(this.#frame);
  }

  /** Ends any worker and starts another, whose first message brings the other end of the port. */
  async start(script: Blob): Promise<MessagePort> {
    await this.#loaded;
    const { port1, port2 } = new MessageChannel();
    this.#frame.contentWindow?.postMessage(script, "*", [port2]);
    this.#port?.close();
    return (this.#port = port1);
  }

  close(): void {
    this.#port?.close();
    this.#frame.remove();
  }
}

/** The bundled worker at `url`, with its names kept out of the scope that a solution sees. */
export async function workerScript(url: string, signal: AbortSignal): Promise<Blob> {
  const response = await fetch(url, { signal });
  if (!response.ok) throw new Error(`${url}: status ${response.status}`);
  const parts = ['(() => { "use strict";', await response.text(), "\n})();"];
  return new Blob(parts, { type: "text/javascript" });
}
