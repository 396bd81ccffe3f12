// What the page does for the couple: taking their photos and song, and keeping up with the view.
import type { App, Effect, OursEffect } from "../core/app";
import type { MediaKind } from "../core/ours";
import { find, type View } from "../core/view";
import { thinKeepsakes } from "../photos/keepsakes";
import { takeSong } from "../photos/song";
import { takePicture } from "../photos/taking";
import { sendCounts } from "./counts";
import { askForFiles } from "./files";
import { Media } from "./media";
import type { Online } from "./online";
import { Profile } from "./profile";
import { Refusal } from "./rooms";

const UNSTORED =
  "That will last only until this page is closed, as this browser's storage is full or blocked.";

interface Listener {
  /** Does as if the player had done this. */
  gesture: (make: () => Effect) => void;
  refresh: () => void;
  tell: (tone: string, caption: string) => void;
}

export class OursHost {
  readonly media: Media;
  private readonly profile: Profile;
  private view: View | undefined;
  /** Files are taken in the order in which they were given. */
  private lastTaking = Promise.resolve();
  /** Lets the next photo go on, once the one before it has been captioned. */
  private resume: (() => void) | undefined;

  constructor(
    private readonly app: App,
    private readonly listener: Listener,
  ) {
    this.media = new Media({ arrived: listener.refresh, tell: listener.tell });
    this.profile = new Profile(app, listener.tell);
  }

  /** Files that neither the profile nor one of these saves has named for a while are let go. */
  begin(saves: Uint8Array[]): void {
    this.profile.watch(this.listener.refresh);
    if (!this.profile.isUnreadable) {
      void thinKeepsakes([undefined, ...saves].flatMap((save) => this.app.ours.listMedia(save)));
    }
  }

  /** Call this with each view that is composed. */
  follow(view: View, { seat, connection }: Online): void {
    const { ours } = this.app;
    this.view = view;
    this.media.followSeat(seat, connection?.link === "live");
    this.media.want(view.nodes.flatMap(({ media }) => media ?? []));
    if (!this.shows("app.ours.new_caption")) {
      this.resume?.();
    }
    if (ours.hasMoreToLearn() && seat) {
      void this.profile.learn(seat);
    }
    const counts = ours.takeCounts();
    if (counts) {
      sendCounts(counts);
    }
  }

  perform(effect: OursEffect): void {
    switch (effect.kind) {
      case "store_profile":
        this.profile.store();
        break;
      case "export_profile":
        this.profile.export();
        break;
      case "delete_profile":
        void this.delete();
        break;
      case "choose_picture":
        askForFiles("#picture-files", (files) => this.take("picture", files));
        break;
      case "choose_song":
        askForFiles("#song-file", (files) => this.take("song", files));
        break;
      case "add_picture":
        void this.media.send(effect.name, effect.caption);
        break;
      case "open_monitor":
        window.open(effect.text, "_blank", "noopener");
        break;
    }
  }

  take(kind: MediaKind, files: [File, ...File[]]): Promise<void> {
    this.lastTaking = this.lastTaking.then(() =>
      kind === "song" ? this.takeOne(kind, files[0]) : this.takePictures(files),
    );
    return this.lastTaking;
  }

  private shows(id: string): boolean {
    return this.view !== undefined && find(this.view, id) !== undefined;
  }

  private async delete(): Promise<void> {
    this.profile.delete();
    await this.media.forgetAll();
    this.listener.tell("green", "Your profile, photos and song are deleted.");
  }

  private async takePictures(files: File[]): Promise<void> {
    for (const [index, file] of files.entries()) {
      if (this.shows("app.ours.new_caption")) {
        await new Promise<void>((resume) => (this.resume = resume));
      }
      if (!this.shows("app.ours.photo") && !this.shows("host.picture")) {
        const count = files.length - index;
        const those = count === 1 ? "One photo was" : `${count} photos were`;
        const hasNoRoom = this.shows("snapshot.5");
        const cause = hasNoRoom ? "five are the most" : "you had gone on";
        this.listener.tell("amber", `${those} left out, as ${cause}.`);
        return;
      }
      await this.takeOne("picture", file);
    }
  }

  private async takeOne(kind: MediaKind, file: File): Promise<void> {
    try {
      const prepared = await (kind === "song" ? takeSong : takePicture)(file);
      const name = this.app.ours.nameMedia(await prepared.arrayBuffer());
      if (!(await this.media.keep(name, prepared))) {
        this.listener.tell("amber", UNSTORED);
      }
      this.listener.gesture(() => this.app.ours.giveMedia(kind, name));
    } catch (error) {
      if (!(error instanceof Refusal)) {
        throw error;
      }
      this.listener.tell("red", error.message);
    }
  }
}
