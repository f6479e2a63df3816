/** Text or an option that does not add up, or is past a limit. */
export class InputError extends Error {
  override name = "InputError";
  /** The message without its line number. */
  readonly reason: string;
  /** The line or row at fault, counted from 1, or 0 where none is. */
  readonly line: number;

  constructor(reason: string, line = 0) {
    super(line === 0 ? reason : `line ${line}: ${reason}`);
    this.reason = reason;
    this.line = line;
  }
}

/** A limit ran out before there was anything to return. */
export class BudgetError extends Error {
  override name = "BudgetError";
}
