// Saving the game in hand: unasked, into a slot, or on the way out.
import { type App, AUTOSAVE_SLOT } from "../core/app";
import { downloadSave, fromBase64, type Saves } from "./saves";

const LULL_MS = 3000;

interface SavingListener {
  /** Asks for a save, to be given to `take`. False if none can come. */
  request: () => boolean;
  leave: () => void;
  tell: (tone: string, caption: string) => void;
}

export class Saving {
  private readonly slots = new Set<number>();
  private leavesOnceSaved = false;
  private hasAutosaveFailed = false;
  private lullTimer = 0;

  constructor(
    private readonly app: App,
    private readonly saves: Saves,
    private readonly listener: SavingListener,
  ) {}

  saveIn(slot: number): void {
    this.slots.add(slot);
    if (!this.listener.request()) {
      this.slots.clear();
      if (slot !== AUTOSAVE_SLOT) {
        this.listener.tell("red", "The game can be saved once it is connected.");
      }
    }
  }

  /** A save must be asked of the server, and there is no time for that as a page closes. */
  saveAtLull(): void {
    clearTimeout(this.lullTimer);
    this.lullTimer = window.setTimeout(() => this.saveIn(AUTOSAVE_SLOT), LULL_MS);
  }

  saveAndLeave(): void {
    this.leavesOnceSaved = true;
    this.saveIn(AUTOSAVE_SLOT);
  }

  take(save: string): void {
    const slots = [...this.slots];
    this.slots.clear();
    for (const slot of slots) {
      if (slot !== AUTOSAVE_SLOT || this.leavesOnceSaved) {
        this.storeAsked(slot, save);
      } else if (this.app.isWorthKeeping(fromBase64(save))) {
        this.storeUnasked(save);
      }
    }
    if (this.leavesOnceSaved) {
      this.listener.leave();
    }
  }

  /** For a game in the page, which ends as it is left. */
  keepLast(save: string): void {
    if (this.app.isWorthKeeping(fromBase64(save))) {
      this.storeAsked(AUTOSAVE_SLOT, save);
    }
  }

  stop(): void {
    clearTimeout(this.lullTimer);
    this.slots.clear();
    this.leavesOnceSaved = false;
  }

  /** A save that the player asked for is never lost: with no room for it, it becomes a file. */
  private storeAsked(slot: number, save: string): void {
    const problem = this.saves.write(slot, save);
    if (problem) {
      downloadSave("game", fromBase64(save));
      const news = `The game was saved as a file, among your downloads, as ${problem}.`;
      this.listener.tell("amber", news);
    } else {
      const news =
        slot === AUTOSAVE_SLOT ? "The game is in the autosave." : `Saved in slot ${slot}.`;
      this.listener.tell("green", news);
    }
  }

  private storeUnasked(save: string): void {
    const problem = this.saves.write(AUTOSAVE_SLOT, save);
    if (problem && !this.hasAutosaveFailed) {
      const news = `There is no autosave, as ${problem}. "Save the game" gives you a file.`;
      this.listener.tell("amber", news);
    }
    this.hasAutosaveFailed = problem !== undefined;
  }
}
