// A browser's motor is either on or off, so a pattern's force becomes the length of its pulses.

/** The force at which a pulse has the length that its pattern gives it. */
const USUAL_FORCE = 50;
/** A motor takes about this long to reach its speed. Only so much of a pulse is stretched. */
const SPIN_UP_MS = 30;

/** For whoever asks for it strong: a pulse that is as long as the whole pattern. */
export function asOnePulse(pattern: number[]): number[] {
  return [pattern.reduce((sum, spanMs) => sum + spanMs, 0)];
}

/** Before the first tap a browser refuses, and complains. An older one cannot be asked. */
function canVibrate(): boolean {
  const { userActivation } = navigator as Partial<Navigator>;
  return "vibrate" in navigator && userActivation?.hasBeenActive !== false;
}

export class Vibration {
  private busy = { untilMs: 0, force: 0 };

  /** A new pattern ends the one before it, and so a weaker one is dropped. */
  play(pattern: number[], force = USUAL_FORCE): void {
    const nowMs = performance.now();
    if (!canVibrate() || (nowMs < this.busy.untilMs && force < this.busy.force)) {
      return;
    }
    const change = Math.sqrt(force / USUAL_FORCE) - 1;
    const spans = pattern.map((spanMs, index) =>
      index % 2 === 0 ? Math.round(spanMs + change * Math.min(spanMs, SPIN_UP_MS)) : spanMs,
    );
    this.busy = { untilMs: spans.reduce((sum, spanMs) => sum + spanMs, nowMs), force };
    navigator.vibrate(spans);
  }
}
