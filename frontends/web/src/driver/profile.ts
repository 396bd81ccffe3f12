// The couple's profile in storage: reading it, keeping it, and what an evening adds to it.
import type { App } from "../core/app";
import { download } from "./files";
import { askLearning } from "./rooms";
import type { Seat } from "./seats";
import { lasting } from "./storage";

const KEY = "profile";
const FILE_NAME = "escape-together-profile.json";

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export class Profile {
  /** Then it is set aside before another takes its place, and may name any file. */
  isUnreadable = false;

  constructor(
    private readonly app: App,
    private readonly tell: (tone: string, caption: string) => void,
  ) {}

  /** Tells the app what is stored, now and whenever another tab changes that. */
  watch(changed: () => void): void {
    this.report();
    lasting.watch(KEY, () => {
      this.report();
      changed();
    });
  }

  store(): void {
    const problem =
      (this.isUnreadable ? lasting.copyAside(KEY) : undefined) ??
      lasting.write(KEY, JSON.stringify(this.app.ours.profile()));
    if (problem) {
      this.tell("amber", `Your profile will last until this page is closed, as ${problem}.`);
    } else {
      this.isUnreadable = false;
    }
  }

  export(): void {
    const text = `${JSON.stringify(this.app.ours.profile(), undefined, 2)}\n`;
    download(new File([text], FILE_NAME, { type: "application/json" }));
    this.tell("green", `Your profile is among your downloads, as ${FILE_NAME}.`);
  }

  delete(): void {
    lasting.remove(KEY);
    this.report();
  }

  /** Each answer has all of the evening so far, so one that is lost is made up by the next. */
  async learn(seat: Seat): Promise<void> {
    if (this.app.ours.takeLearning(await askLearning(seat))) {
      this.store();
    }
  }

  private report(): void {
    const text = lasting.read(KEY);
    if (text === undefined) {
      this.app.ours.forgetProfile();
    }
    const problem = text === undefined ? undefined : this.app.ours.setProfile(parsed(text));
    this.isUnreadable = problem !== undefined;
    if (problem) {
      this.app.setProblem(`Your profile cannot be read, and is left as it is. ${problem}`);
    }
  }
}
