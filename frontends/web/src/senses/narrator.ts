// Words for a screen reader alone.

/** They stay long enough to be read out, and not so long as to be met again in reading the page. */
const STAY_MS = 4000;

export class Narrator {
  private readonly region = document.createElement("div");

  constructor() {
    this.region.className = "narrator unseen";
    this.region.setAttribute("role", "log");
    this.region.setAttribute("aria-label", "Sounds");
    document.body.append(this.region);
  }

  /** A dial that is spun is told of once, and not at each notch. */
  say(text: string): void {
    if (this.region.lastChild?.textContent !== text) {
      const line = Object.assign(document.createElement("p"), { textContent: text });
      this.region.append(line);
      setTimeout(() => line.remove(), STAY_MS);
    }
  }
}
