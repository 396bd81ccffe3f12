// What an action says about its own timing: when the player moved, and how slow the link is.

const INPUTS = ["pointerdown", "pointerup", "pointercancel", "click", "keydown", "keyup"];

/** A busy page handles an input late, and that must not change a rhythm. */
export class InputClock {
  private last: Event | undefined;

  constructor() {
    for (const input of INPUTS) {
      addEventListener(input, (event) => (this.last = event.isTrusted ? event : this.last), true);
    }
  }

  /** When the input that is being handled happened; or now, if none is. */
  inputMs(): number {
    const { last } = this;
    return last && last.eventPhase !== Event.NONE ? last.timeStamp : performance.now();
  }
}

/** How long a message takes to reach the server and be answered, judged from the heartbeats. */
export class RoundTrip {
  estimateMs = 0;
  private lastMs = Infinity;
  private askedMs: number | undefined;

  begin(): void {
    this.askedMs ??= performance.now();
  }

  /** The shorter of the last two is taken, so that one stall is not mistaken for a slow link. */
  end(): void {
    if (this.askedMs !== undefined) {
      const tookMs = performance.now() - this.askedMs;
      this.estimateMs = Math.min(tookMs, this.lastMs);
      this.lastMs = tookMs;
    }
    this.abandon();
  }

  abandon(): void {
    this.askedMs = undefined;
  }
}
