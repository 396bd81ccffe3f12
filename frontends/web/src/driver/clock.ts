// The clock of a game that runs in the page.
import type { App } from "../core/app";

export class LocalClock {
  private readonly startMs = performance.now();
  private timer = 0;
  private dueMs = Infinity;
  /** The time on the page's clock that the game has been brought up to. */
  reachedMs = this.startMs;

  constructor(
    private readonly app: App,
    private readonly wake: () => void,
  ) {}

  /** Brings the game up to now, and wakes when it next changes by itself. */
  advance(): void {
    const clockMs = Math.floor(performance.now() - this.startMs);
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
