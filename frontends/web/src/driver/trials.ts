// Keeping a player's progress in Trials, which every tab shares.
import type { App, StoredProgress } from "../core/app";
import { fromBase64, LONGEST_SAVE } from "./saves";
import { lasting, VERSION } from "./storage";

const KEY = "trials";
const NAME = "The progress in this browser";

type Reading = { save?: Uint8Array; problem?: undefined } | { problem: string };

/** Nothing at all is a new player's progress. */
function read(text: string | undefined): Reading {
  if (text === undefined) {
    return {};
  }
  const { version, save } = lasting.readRecord(KEY);
  if (typeof version === "number" && version > VERSION) {
    return { problem: "It was made by a newer version of the game." };
  }
  if (version !== VERSION || typeof save !== "string") {
    return { problem: "It is damaged, or is not progress in Trials." };
  }
  const bytes = fromBase64(save);
  return bytes.length > LONGEST_SAVE
    ? { problem: "It is too large to be progress." }
    : { save: bytes };
}

export class TrialsProgress {
  /** What was in storage when this tab last read it or wrote it. */
  private known: string | undefined;
  /** What storage would not take. It lasts as long as the page does. */
  private unstored: string | undefined;

  constructor(
    private readonly app: App,
    private readonly tell: (tone: string, caption: string) => void,
  ) {}

  /** Starts Trials from its progress. If that cannot be read, the app says why instead. */
  open(startsAfresh: boolean): boolean {
    const problem = (startsAfresh ? this.clear() : undefined) ?? this.start();
    if (problem !== undefined) {
      this.app.setUnreadableProgress(NAME, problem);
    }
    return problem === undefined;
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
    const text = lasting.read(KEY);
    if (text !== this.known) {
      this.known = text;
      this.unstored = undefined;
    }
    const reading: Reading =
      this.unstored === undefined ? read(text) : { save: fromBase64(this.unstored) };
    return reading.problem ?? this.app.startTrials(reading.save);
  }

  private clear(): string | undefined {
    const problem = lasting.copyAside(KEY);
    if (problem !== undefined) {
      return `It could not be set aside, as ${problem}.`;
    }
    lasting.remove(KEY);
    return undefined;
  }

  private examine(): StoredProgress {
    const text = lasting.read(KEY);
    if (text === undefined || text === this.known) {
      return "as_left";
    }
    const reading = read(text);
    return reading.problem === undefined && reading.save
      ? this.app.examineStored(reading.save)
      : "unreadable";
  }

  private rescue(): string | undefined {
    const problem = lasting.copyAside(KEY);
    if (problem === undefined) {
      this.tell("amber", "Your stored progress could no longer be read. It has been set aside.");
    }
    return problem;
  }

  private write(save: string): string | undefined {
    const text = JSON.stringify({ version: VERSION, save });
    const problem = lasting.write(KEY, text);
    if (problem === undefined) {
      this.known = text;
    }
    return problem;
  }
}
