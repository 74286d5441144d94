/** A stopwatch in whole milliseconds. */
export class Clock {
  #banked: number;
  #since: number | undefined;

  constructor(elapsed: number) {
    this.#banked = elapsed;
  }

  get elapsed(): number {
    const running = this.#since === undefined ? 0 : performance.now() - this.#since;
    return Math.round(this.#banked + running);
  }

  /** Stops at `elapsed`, if given: a game ends at the time of its last move, not a moment later. */
  stop(elapsed = this.elapsed): void {
    this.#banked = elapsed;
    this.#since = undefined;
  }

  advanceTo(elapsed: number): void {
    this.#banked += Math.max(0, elapsed - this.elapsed);
  }

  start(): void {
    this.#since ??= performance.now();
  }
}
