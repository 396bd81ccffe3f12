// What the page does for Nook: its table's input and frames, photos, and sharing.
import type { Frame } from "../core/frame";
import type { Input, Nook } from "../core/nook";
import type { Point } from "../core/view";
import { keepPhoto } from "../photos/album";
import { takePhoto } from "../photos/taking";
import { loadPicture } from "../table/picture";
import type { LocalClock } from "./clock";
import { askForFiles } from "./files";
import { type Address, Refusal } from "./rooms";
import { shareChallenge, sharePicture } from "./sharing";

const UNSTORED =
  "The photo will last only until this page is closed, as this browser's storage is full or blocked.";

export interface NookListener {
  /** Passes on the view and the events, after the game has changed. */
  report: () => void;
  /** Asks for a frame of the table. */
  redraw: () => void;
  tell: (tone: string, caption: string) => void;
}

/** There is one for as long as Nook is being played. */
export class NookHost {
  /** How many have been taken. A photo that was gone may be one of them. */
  photoCount = 0;
  private isOver = false;
  private lastPhoto: File | undefined;

  constructor(
    readonly game: Nook,
    private readonly clock: LocalClock,
    private readonly listener: NookListener,
  ) {}

  stop(): void {
    this.isOver = true;
  }

  /** A busy page hears of an input late, so it is given at `inputMs`, when it was made. */
  give(input: Input, number: number, point: Point, inputMs?: number): void {
    // Time may bring a new scene, and the input is addressed to the view.
    this.clock.advance(inputMs);
    this.listener.report();
    if (!this.isOver) {
      this.game.giveInput(input, number, point);
      this.noteChange(inputMs);
    }
  }

  /** The table as it is now, if there is one. Its `nextMs` is on the page's clock. */
  frame(stillVersion: number): Frame | undefined {
    this.clock.advance();
    this.listener.report();
    const frame = this.isOver ? undefined : this.game.frame(stillVersion);
    return frame && { ...frame, nextMs: this.clock.startMs + frame.nextMs };
  }

  takeChallenge(text: string): void {
    const problem = this.game.giveChallenge(text);
    if (problem !== undefined) {
      this.listener.tell("amber", `The challenge in that link cannot be opened. ${problem}`);
    }
  }

  askForPhoto(): void {
    askForFiles("#photo-file", ([file]) => this.takeFile(file));
  }

  /** Of several that are read at once, the last to be given counts. */
  async takeFile(file: File): Promise<void> {
    const { tell } = this.listener;
    const isWanted = (): boolean => !this.isOver && this.lastPhoto === file;
    this.lastPhoto = file;
    try {
      const photo = await takePhoto(file);
      const isStored = isWanted() && (await keepPhoto(photo));
      if (isWanted()) {
        this.photoCount++;
        this.clock.advance();
        const refusal = this.game.givePhoto(photo.name, photo.width, photo.height);
        this.noteChange();
        if (refusal ?? !isStored) {
          tell("amber", refusal ?? UNSTORED);
        }
      }
    } catch (error) {
      if (!(error instanceof Refusal)) {
        throw error;
      }
      tell("red", error.message);
    }
  }

  async exportPicture(): Promise<void> {
    const frame = this.game.frame(0);
    if (frame) {
      const picture = await loadPicture(frame.picture);
      const file = picture.isGone ? undefined : await picture.toFile(frame.board);
      const news = file ? await sharePicture(file) : "The picture could not be saved.";
      this.tellIfAny(file ? "green" : "amber", news);
    }
  }

  async share(message: string, address: Address): Promise<void> {
    this.tellIfAny("green", await shareChallenge(message, address));
  }

  /** The clock is moved again, as the game may now have an earlier deadline. */
  private noteChange(timeMs?: number): void {
    this.clock.advance(timeMs);
    this.listener.report();
    this.listener.redraw();
  }

  private tellIfAny(tone: string, news: string | undefined): void {
    if (news !== undefined) {
      this.listener.tell(tone, news);
    }
  }
}
