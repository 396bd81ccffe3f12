// The clock of a game that runs in the page.
import type { App } from "../core/app";

export class LocalClock {
  /** When, on the page's clock, the game's was at 0. */
  readonly startMs = performance.now();
  private clockMs = 0;
  private timer = 0;
  private dueMs = Infinity;
  /** The time on the page's clock that the game has been brought up to. */
  reachedMs = this.startMs;

  constructor(
    private readonly app: App,
    private readonly wake: () => void,
  ) {}

  /** Brings the game up to a time, and wakes when it next changes by itself. */
  advance(timeMs = performance.now()): void {
    const clockMs = Math.max(Math.floor(timeMs - this.startMs), this.clockMs);
    this.clockMs = clockMs;
    const deadlineMs = this.app.advance(clockMs);
    this.stop();
    this.reachedMs = this.startMs + clockMs;
    if (deadlineMs !== undefined) {
      this.dueMs = this.startMs + deadlineMs;
      this.timer = window.setTimeout(this.wake, Math.ceil(this.dueMs - performance.now()));
    }
  }

  isOverdue(): boolean {
    return performance.now() >= this.dueMs;
  }

  stop(): void {
    clearTimeout(this.timer);
    this.dueMs = Infinity;
  }
}
