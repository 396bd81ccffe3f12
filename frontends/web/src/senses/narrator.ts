// The one voice that a screen reader hears, besides the focus. Screen readers shuffle and repeat what
// changes at once in a large live region, so all that comes together is given as one paragraph.
import { carried, find, isStepped, type View, type ViewNode } from "../core/view";
import { type Desk, idOf } from "../desk";
import { wordsOf } from "../screen/parts";
import { Prose } from "./prose";

/** Long enough for a view's events to come, and for the focus to move, which would cut speech off. */
const GATHER_MS = 150;
/** Words stay long enough to be read out, and not so long as to be met again in reading the page. */
const STAY_MS = 4000;

function asSentence(line: string): string {
  return /[.!?:;,…]["”']?$/.test(line) ? line : `${line}.`;
}

/** Whether a screen reader tells of its changes unasked, or a status line does. */
function tellsOfItself(node: ViewNode): boolean {
  const hasSpokenSetting = node.role === "choice" || (isStepped(node) && node.glyph !== undefined);
  return ["field", "table"].includes(node.role) || (node.region === "stage" && hasSpokenSetting);
}

export class Narrator {
  private readonly region = document.createElement("div");
  private readonly prose = new Prose();
  private news: string[] = [];
  private messages: string[] = [];
  private isGathering = false;
  /** What has the focus, as it was last heard of. */
  private focused: ViewNode | undefined;
  private inHand: string | undefined;
  private tool: string | undefined;

  constructor(private readonly desk: Desk) {
    this.region.className = "narrator unseen";
    // It has no name, which would be said before each paragraph.
    this.region.setAttribute("role", "log");
    document.body.append(this.region);
    addEventListener("focusin", ({ target }) => {
      this.focused = find(desk.driver.view, idOf(target));
    });
  }

  /** Call this when the view may have changed. */
  follow(): void {
    if (!this.isGathering) {
      this.isGathering = true;
      setTimeout(() => this.speak(), GATHER_MS);
    }
  }

  tell(news: string): void {
    this.news.push(news);
    this.follow();
  }

  /** A dial that is spun is told of once, and not at each notch. */
  tellOfSound(caption: string): void {
    if (this.region.lastChild?.textContent?.includes(caption) !== true) {
      this.tell(caption);
    }
  }

  relay(speaker: string, message: string): void {
    this.messages.push(`${speaker}: ${message}`);
    this.follow();
  }

  private speak(): void {
    const { view } = this.desk.driver;
    const prose = [...this.takeFocusChange(view), ...this.prose.takeNew(view)];
    // News often repeats a line of prose, as it is or after a few words such as "Ada noticed".
    const news = [...new Set(this.news)].filter((line) => !prose.includes(line));
    const untold = prose.filter((line) => !news.some((each) => each.endsWith(`: ${line}`)));
    const lines = [...news, ...this.takeHandChange(view), ...untold, ...this.messages];
    this.news = [];
    this.messages = [];
    this.isGathering = false;
    if (lines.length > 0) {
      const paragraph = document.createElement("p");
      paragraph.textContent = lines.map(asSentence).join(" ");
      this.region.append(paragraph);
      setTimeout(() => paragraph.remove(), STAY_MS);
    }
  }

  private takeFocusChange(view: View): string[] {
    const before = this.focused;
    const node = find(view, before?.id);
    this.focused = node;
    if (!before || !node || tellsOfItself(node) || idOf(document.activeElement) !== node.id) {
      return [];
    }
    if (node.label !== before.label) {
      return [wordsOf(node)];
    }
    return node.text !== undefined && node.text !== before.text ? [node.text] : [];
  }

  /** Taking up a piece or a tool sends the focus elsewhere, which alone would not explain itself. */
  private takeHandChange(view: View): string[] {
    const piece = carried(view);
    const tool = find(view, this.desk.now.aiming);
    const lines = [];
    if (piece && piece.id !== this.inHand) {
      lines.push(`Picked up: ${piece.label}`);
    }
    if (tool?.text !== undefined && tool.id !== this.tool) {
      lines.push(tool.text);
    }
    this.inHand = piece?.id;
    this.tool = tool?.id;
    return lines;
  }
}
