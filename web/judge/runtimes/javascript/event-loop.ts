type Task = (...values: unknown[]) => unknown;

// The browser's own, before the globals below replace them.
const later = self.setTimeout.bind(self);
const cancel = self.clearTimeout.bind(self);

/** Node's timers, counted, since a program ends when it has nothing left to wait for. */
export class EventLoop {
  readonly #waiting = new Map<object, number>();
  readonly #onIdle: () => void;
  readonly #onError: (error: unknown) => void;

  constructor(onIdle: () => void, onError: (error: unknown) => void) {
    this.#onIdle = onIdle;
    this.#onError = onError;
  }

  run(task: () => unknown): void {
    try {
      task();
    } catch (error) {
      this.#onError(error);
    }
    // Two turns later promises have settled, and one that was rejected has been reported.
    this.#whenIdle(() => this.#whenIdle(this.#onIdle));
  }

  readonly soon = (task: Task, ...values: unknown[]) => this.#schedule(() => task(...values), 0);

  readonly globals = {
    setImmediate: this.soon,
    setTimeout: (task: Task, delay = 0, ...values: unknown[]) =>
      this.#schedule(() => task(...values), delay),
    setInterval: (task: Task, delay = 0, ...values: unknown[]) => {
      const handle = {};
      const repeat = () => {
        this.#schedule(repeat, delay, handle);
        task(...values);
      };
      return this.#schedule(repeat, delay, handle);
    },
    clearImmediate: (handle: object) => this.#clear(handle),
    clearTimeout: (handle: object) => this.#clear(handle),
    clearInterval: (handle: object) => this.#clear(handle),
  };

  #whenIdle(task: () => void): void {
    if (this.#waiting.size === 0) later(() => this.#waiting.size === 0 && task());
  }

  #schedule(task: () => unknown, delay: number, handle = {}): object {
    const fire = () => {
      this.#waiting.delete(handle);
      this.run(task);
    };
    this.#waiting.set(handle, later(fire, delay));
    return handle;
  }

  #clear(handle: object): void {
    cancel(this.#waiting.get(handle));
    this.#waiting.delete(handle);
  }
}
