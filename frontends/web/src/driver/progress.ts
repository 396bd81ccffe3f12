// The rooms that have been finished in this browser.
import type { App } from "../core/app";
import { lasting } from "./storage";

export class Progress {
  /** How many of the app's rooms need no storing. */
  private settledCount = 0;

  constructor(private readonly app: App) {}

  /** Tells the app what is stored, which another tab may have added to. */
  report(): void {
    const { finished_rooms } = lasting.readRecord("progress");
    this.app.addFinishedRooms(Array.isArray(finished_rooms) ? finished_rooms : []);
    this.settledCount = this.app.finishedRooms().length;
  }

  /** Stores any room that the app has newly seen finished. Returns why that failed, if it did. */
  store(): string | undefined {
    if (this.app.finishedRooms().length === this.settledCount) {
      return undefined;
    }
    this.report();
    return lasting.writeRecord("progress", { finished_rooms: this.app.finishedRooms() });
  }
}
