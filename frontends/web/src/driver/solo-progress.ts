// Keeping a player's progress in Trials or in Nook, which every tab shares.
import type { App, SoloMode, StoredProgress } from "../core/app";
import { fromBase64, LONGEST_SAVE } from "./saves";
import { lasting, VERSION } from "./storage";

/** Each is stored under its own name. */
const MODES = {
  trials: { title: "Trials", longestSave: LONGEST_SAVE },
  nook: { title: "Nook", longestSave: 128 * 1024 },
};
const NAME = "The progress in this browser";

type Reading = { save?: Uint8Array; problem?: undefined } | { problem: string };

/** Nothing at all is a new player's progress. */
function read(mode: SoloMode, text: string | undefined): Reading {
  if (text === undefined) {
    return {};
  }
  const { version, save } = lasting.readRecord(mode);
  if (typeof version === "number" && version > VERSION) {
    return { problem: "It was made by a newer version of the game." };
  }
  if (version !== VERSION || typeof save !== "string") {
    return { problem: `It is damaged, or is not progress in ${MODES[mode].title}.` };
  }
  const bytes = fromBase64(save);
  return bytes.length > MODES[mode].longestSave
    ? { problem: "It is too large to be progress." }
    : { save: bytes };
}

export class SoloProgress {
  readonly title: string;
  /** What was in storage when this tab last read it or wrote it. */
  private known: string | undefined;
  /** What storage would not take. It lasts as long as the page does. */
  private unstored: string | undefined;

  constructor(
    private readonly app: App,
    readonly mode: SoloMode,
    private readonly tell: (tone: string, caption: string) => void,
  ) {
    this.title = MODES[mode].title;
  }

  /** Starts the game from its progress. If that cannot be read, the app says why instead. */
  open(startsAfresh: boolean): boolean {
    const problem = (startsAfresh ? this.clear() : undefined) ?? this.start();
    if (problem !== undefined) {
      this.app.setUnreadableProgress(this.mode, NAME, problem);
    }
    return problem === undefined;
  }

  /** The latest save, if there is one that can be read. */
  latest(): Uint8Array | undefined {
    const reading = this.take();
    return reading.problem === undefined ? reading.save : undefined;
  }

  /** Whether another tab has played since this one last stored anything. */
  isBehind(): boolean {
    return this.examine() === "by_another";
  }

  /** Stores whatever is due. Returns false, and stores nothing, if this tab is behind. */
  store(mayClose: boolean): boolean {
    const isOwed = mayClose && this.unstored !== undefined;
    if (!isOwed && !this.app.hasProgressToStore(mayClose)) {
      return true;
    }
    const stored = this.examine();
    if (stored === "by_another") {
      return false;
    }
    const save = this.app.save();
    const problem = (stored === "unreadable" ? this.rescue() : undefined) ?? this.write(save);
    if (problem !== undefined && this.unstored === undefined) {
      this.tell("red", `Your progress will last only until this page is closed, as ${problem}.`);
    }
    this.unstored = problem === undefined ? undefined : save;
    this.app.noteStored();
    return true;
  }

  private start(): string | undefined {
    const reading = this.take();
    return reading.problem ?? this.app.startSolo(this.mode, reading.save);
  }

  private take(): Reading {
    const text = lasting.read(this.mode);
    if (text !== this.known) {
      this.known = text;
      this.unstored = undefined;
    }
    return this.unstored === undefined
      ? read(this.mode, text)
      : { save: fromBase64(this.unstored) };
  }

  private clear(): string | undefined {
    const problem = lasting.copyAside(this.mode);
    if (problem !== undefined) {
      return `It could not be set aside, as ${problem}.`;
    }
    lasting.remove(this.mode);
    return undefined;
  }

  private examine(): StoredProgress {
    const text = lasting.read(this.mode);
    if (text === undefined || text === this.known) {
      return "as_left";
    }
    const reading = read(this.mode, text);
    return reading.problem === undefined && reading.save
      ? this.app.examineStored(reading.save)
      : "unreadable";
  }

  private rescue(): string | undefined {
    const problem = lasting.copyAside(this.mode);
    if (problem === undefined) {
      this.tell("amber", "Your stored progress could no longer be read. It has been set aside.");
    }
    return problem;
  }

  private write(save: string): string | undefined {
    const text = JSON.stringify({ version: VERSION, save });
    const problem = lasting.write(this.mode, text);
    if (problem === undefined) {
      this.known = text;
    }
    return problem;
  }
}
