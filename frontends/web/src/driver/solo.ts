// Trials and Nook: opening them, and staying in step with the player's other tabs.
import type { App, SoloMode } from "../core/app";
import type { LocalClock } from "./clock";
import { NookHost, type NookListener } from "./nook";
import { challengeInAddress } from "./sharing";
import { SoloProgress } from "./solo-progress";
import { thisTab } from "./storage";

interface Listener extends NookListener {
  /** The game has been opened, and needs a clock. */
  began: () => LocalClock;
  /** It must be shut, to be opened again. */
  outdated: () => void;
}

export class Solo {
  /** There is one while Nook is being played. */
  nook: NookHost | undefined;
  private readonly kept: Record<SoloMode, SoloProgress>;
  /** That of the game that is being played. */
  private progress: SoloProgress | undefined;
  /** The code in the link that the player came by, until Nook has been opened. */
  private challenge: string | undefined;

  constructor(
    private readonly app: App,
    private readonly listener: Listener,
  ) {
    this.kept = {
      trials: new SoloProgress(app, "trials", listener.tell),
      nook: new SoloProgress(app, "nook", listener.tell),
    };
  }

  /** Of the game that is being played, if one is. */
  mode(): SoloMode | undefined {
    return this.progress?.mode;
  }

  start(mode: SoloMode, startsAfresh = false): void {
    if (!this.kept[mode].open(startsAfresh)) {
      return;
    }
    const clock = this.listener.began();
    this.progress = this.kept[mode];
    this.app.setSession("solo");
    thisTab.write("playing", JSON.stringify({ version: 1, [mode]: true }));
    history.replaceState(null, "", "/");
    if (mode === "nook") {
      this.app.nook.openPictures(this.kept.trials.latest());
      this.nook = new NookHost(this.app.nook, clock, this.listener);
      this.passChallenge();
    }
  }

  /** Takes up the challenge in the page's address. It interrupts no other game. */
  followLink(isInAGame: boolean): void {
    this.challenge = challengeInAddress();
    if (this.challenge === undefined) {
      return;
    }
    if (this.nook) {
      this.passChallenge();
    } else if (isInAGame) {
      this.listener.tell("teal", "That challenge will be waiting when you open Nook.");
    } else {
      this.start("nook");
    }
  }

  store(mayClose: boolean): void {
    if (this.progress?.store(mayClose) === false) {
      this.followOtherTab(this.progress);
    }
  }

  stepAway(): void {
    this.app.pause();
    this.store(true);
  }

  comeBack(): void {
    if (this.progress?.isBehind()) {
      this.followOtherTab(this.progress);
    }
  }

  leave(): void {
    this.app.giveUp();
    this.progress?.store(true);
  }

  stop(): void {
    this.nook?.stop();
    this.nook = this.progress = undefined;
  }

  private passChallenge(): void {
    if (this.challenge !== undefined) {
      this.nook?.takeChallenge(this.challenge);
      this.challenge = undefined;
      history.replaceState(null, "", "/");
    }
  }

  private followOtherTab({ mode, title }: SoloProgress): void {
    const { outdated, tell } = this.listener;
    outdated();
    this.start(mode);
    tell("amber", `You have played ${title} in another tab, and this one has now caught up.`);
  }
}
