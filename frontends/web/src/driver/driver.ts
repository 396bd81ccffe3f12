// Performing the app's effects, and keeping its view up to date.
import {
  type App,
  AUTOSAVE_SLOT,
  type Effect,
  NO_SLOT,
  type Plan,
  type Settings,
} from "../core/app";
import {
  type GameEvent,
  isRunning,
  isUsable,
  looksSame,
  nodesIn,
  type Point,
  type Value,
  type Verb,
  type View,
} from "../core/view";
import { LocalClock } from "./clock";
import { forgetCounts } from "./counts";
import { askForFiles } from "./files";
import type { NookHost } from "./nook";
import { isInvitedNear, Online } from "./online";
import { OursHost } from "./ours";
import { Progress } from "./progress";
import { type Address, watchTunnel } from "./rooms";
import { fromBase64, LONGEST_SAVE, Saves } from "./saves";
import { Saving } from "./saving";
import { keptSeats, type Seat, seatOfThisTab } from "./seats";
import { challengeInAddress } from "./sharing";
import { Solo } from "./solo";
import { lasting, thisTab } from "./storage";
import { InputClock } from "./timing";

const AUTOSAVE_MS = 30_000;
const LESS_MOTION = matchMedia("(prefers-reduced-motion: reduce)");

export class Driver {
  view: View = { time_ms: 0, scene: 0, seat: 0, nodes: [] };
  /** The id of the node at which the keyboard belongs. */
  focus = "";
  settings: Settings;
  readonly ours: OursHost;
  /** Is told whenever the table may look different, which is oftener than the view changes. */
  tableWatcher: (() => void) | undefined;

  private readonly viewWatchers: (() => void)[] = [];
  private readonly eventWatchers: ((event: GameEvent) => void)[] = [];
  private readonly online: Online;
  private readonly saves: Saves;
  private readonly saving: Saving;
  private readonly progress: Progress;
  private readonly solo: Solo;
  private readonly inputClock = new InputClock();
  private offeredSeats: Seat[] = [];
  /** The game's clock, less the page's. */
  private clockLeadMs = 0;
  /** There is one while a game runs in the page. */
  private clock: LocalClock | undefined;
  private address: Address = { url: location.origin, reach: "this_computer" };
  /** Of the Remix that is being played with the bot, so that a reload can show it again. */
  private aloneSeed: unknown;

  constructor(readonly app: App) {
    this.settings = app.settings();
    this.saves = new Saves(app);
    this.saving = new Saving(app, this.saves, {
      request: () => this.requestSave(),
      leave: () => {
        this.leave();
        this.refresh();
      },
      tell: (tone, caption) => this.tell(tone, caption),
    });
    this.progress = new Progress(app);
    this.solo = new Solo(app, {
      began: () => this.startClock(),
      outdated: () => this.endSession(),
      report: () => this.report(true),
      redraw: () => this.tableWatcher?.(),
      tell: (tone, caption) => this.tell(tone, caption),
    });
    this.ours = new OursHost(app, {
      gesture: (make) => this.gesture(make),
      refresh: () => this.refresh(),
      tell: (tone, caption) => this.tell(tone, caption),
    });
    this.online = new Online(app, {
      changed: () => this.refresh(),
      received: (view) => (this.clockLeadMs = view.time_ms - performance.now()),
      event: (event) => {
        this.saving.saveAtLull();
        this.passEvent(event);
      },
      saved: (save) => this.takeSave(save),
      mediaReady: (name) => this.ours.media.takeNews(name),
      tell: (tone, caption) => this.tell(tone, caption),
      ended: (problem) => {
        this.leave();
        app.setProblem(problem);
        this.refresh();
      },
    });
  }

  /** There is one while Nook is being played. */
  get nook(): NookHost | undefined {
    return this.solo.nook;
  }

  /** Goes back to what this tab was playing, or else to the page that its address names. */
  begin(address: Address): void {
    this.address = address;
    this.app.setReach(address.reach);
    this.reportSurroundings();
    this.offerWhatIsKept();
    this.ours.begin(this.saves.readAll());
    const typed = /^\/join\/([^/]+)/.exec(location.pathname)?.[1]?.replace(/%20/g, " ");
    const read = this.app.readRoomCode(typed ?? "");
    const code = "code" in read ? read.code : typed;
    const seat = seatOfThisTab();
    const { save, seed, trials, nook } = thisTab.readRecord("playing");
    if (challengeInAddress() !== undefined) {
      this.solo.followLink(false);
    } else if (seat && (code === undefined || code === seat.room)) {
      this.online.resume(seat);
    } else if (code !== undefined) {
      this.app.offerRoom(code);
      this.app.setProblem("problem" in read ? read.problem : "");
    } else if (trials === true || nook === true) {
      this.solo.start(nook === true ? "nook" : "trials");
    } else if (typeof save === "string") {
      this.startAlone(fromBase64(save).slice(0, LONGEST_SAVE), seed);
    }
    this.watchPage();
    watchTunnel(address, (news) => this.takeAddress(news));
    this.settle();
  }

  watchView(watcher: () => void): void {
    this.viewWatchers.push(watcher);
  }

  watchEvents(watcher: (event: GameEvent) => void): void {
    this.eventWatchers.push(watcher);
  }

  /** The game's clock, for what moves. */
  timeMs(): number {
    const isStopped = this.online.connection?.link === "retrying";
    return isStopped ? this.view.time_ms : performance.now() + this.clockLeadMs;
  }

  /** Call this before a frame, which may come ahead of a timer that is due. */
  catchUp(): void {
    if (this.clock?.isOverdue()) {
      this.settle();
    }
  }

  /** Whether the partner, in the same room, has the music. */
  leavesMusicToPartner(): boolean {
    const { seat } = this.online;
    return seat ? seat.near === "guest" : isInvitedNear();
  }

  activate(id: string): void {
    this.gesture(() => this.app.activate(id));
  }

  apply(id: string, verb: Verb, value?: Value): void {
    this.gesture(() => this.app.apply(id, verb, value));
  }

  back(): void {
    this.gesture(() => this.app.back());
  }

  openMonitor(): void {
    this.gesture(() => this.app.ours.openMonitor());
  }

  moveCursor(place: Point): void {
    this.online.connection?.send("cursor", place);
  }

  useSwitch(): void {
    this.app.useSwitch();
    this.gesture(() => ({ kind: "store_settings" }));
  }

  /** It comes after the view that is being made, as a new scene sweeps away what was told. */
  tell(tone: string, caption: string): void {
    queueMicrotask(() =>
      this.passEvent({ name: "notice", caption, tone, effects: ["toast", "sound"] }),
    );
  }

  // ---- Keeping up ----

  private watchPage(): void {
    const wake = (): void => this.online.connection?.wake();
    const keepUp = (): void => {
      if (!this.solo.mode()) {
        this.saving.saveIn(AUTOSAVE_SLOT);
        this.online.keep();
      }
    };
    const goAway = (): void => {
      if (this.solo.mode()) {
        this.clock?.advance();
        this.solo.stepAway();
        this.settle();
      } else {
        keepUp();
      }
    };
    const comeBack = (): void => {
      if (this.solo.mode()) {
        this.solo.comeBack();
        this.settle();
      } else {
        wake();
      }
    };
    const autosave = (): void => {
      keepUp();
      setTimeout(autosave, AUTOSAVE_MS);
    };
    setTimeout(autosave, AUTOSAVE_MS);
    addEventListener("online", wake);
    addEventListener("pagehide", goAway);
    addEventListener("hashchange", () => {
      this.solo.followLink((this.clock ?? this.online.connection) !== undefined);
      this.settle();
    });
    document.addEventListener("visibilitychange", () => {
      this.reportSurroundings();
      (document.hidden ? goAway : comeBack)();
    });
    LESS_MOTION.addEventListener("change", () => {
      this.reportSurroundings();
      this.settle();
    });
  }

  private reportSurroundings(): void {
    this.app.setSurroundings(document.hidden, LESS_MOTION.matches);
  }

  private takeAddress(address: Address): void {
    this.address = address;
    this.app.setReach(address.reach);
    this.online.writeInvitation(address);
    this.refresh();
    if (address.problem !== undefined) {
      this.tell("amber", address.problem);
    }
  }

  /** Most of what happens on a table changes no node, and so need not draw the screen. */
  private refresh(isFromTable = false): void {
    const before = this.view;
    ({ view: this.view, focus: this.focus } = this.app.compose());
    this.ours.follow(this.view, this.online);
    const problem = this.progress.store();
    if (problem) {
      this.tell("amber", `This room can be replayed only until the page is closed, as ${problem}.`);
    }
    if (this.clock) {
      this.clockLeadMs = this.view.time_ms - this.clock.reachedMs;
    }
    if (!isFromTable || !looksSame(before, this.view)) {
      this.viewWatchers.forEach((watcher) => watcher());
    }
  }

  private settle(): void {
    this.clock?.advance();
    this.report(false);
    this.tableWatcher?.();
  }

  /** Events follow the view that they belong to, as they do from a server. */
  private report(isFromTable: boolean): void {
    this.solo.store(false);
    this.refresh(isFromTable);
    for (const event of this.clock ? this.app.takeEvents() : []) {
      this.passEvent(event);
    }
  }

  private passEvent(event: GameEvent): void {
    for (const watcher of this.eventWatchers) {
      watcher(event);
    }
    if (event.name === "save_and_leave") {
      this.saving.saveAndLeave();
    }
  }

  // ---- Effects ----

  private gesture(make: () => Effect): void {
    const inputMs = this.inputClock.inputMs();
    const tripMs = this.online.connection?.roundTrip.estimateMs ?? 0;
    this.clock?.advance();
    const waitedMs = (this.clock?.reachedMs ?? performance.now()) - inputMs;
    this.app.timeGesture(inputMs, Math.max(tripMs + waitedMs, 0));
    const effect = make();
    this.perform(effect);
    this.settle();
    if (effect.kind === "refuse" && !this.showsVerdict()) {
      this.tell("amber", effect.text);
    }
  }

  private perform(effect: Effect): void {
    const { connection } = this.online;
    switch (effect.kind) {
      case "act":
        if (!connection?.act(effect.action)) {
          this.tell("red", "The server has not caught up. Wait a moment.");
        }
        break;
      case "say":
        if (!connection?.send("chat_message", { text: effect.text.trim() })) {
          this.tell("red", "That was not sent: the connection is down.");
        }
        break;
      case "ping":
        connection?.send("ping", effect.action.value);
        break;
      case "host":
      case "play_alone":
        this.start(effect.kind, effect.plan);
        break;
      case "play_solo":
        this.solo.start(effect.mode, effect.starts_afresh === 1);
        break;
      case "choose_photo":
        this.nook?.askForPhoto();
        break;
      case "export_picture":
        void this.nook?.exportPicture();
        break;
      case "share_code":
        void this.nook?.share(effect.text, this.address);
        break;
      case "join":
        this.online.join(effect.text);
        break;
      case "return":
        this.returnTo(this.offeredSeats[effect.number]);
        break;
      case "read_slots":
        this.saves.reportAll();
        break;
      case "save":
        this.saving.saveIn(effect.number);
        break;
      case "export":
        this.saves.export(effect.number);
        break;
      case "import":
        askForFiles("#save-file", ([file]) => this.saves.open(file).then(() => this.refresh()));
        break;
      case "store_settings":
        this.storeSettings();
        break;
      case "leave":
        this.leave();
        break;
      case "refuse":
      case "none":
        break;
      default:
        this.ours.perform(effect);
    }
  }

  private storeSettings(): void {
    this.settings = this.app.settings();
    this.online.followSettings();
    if (!this.settings.analytics) {
      forgetCounts();
    }
    const problem = lasting.writeRecord("settings", this.settings);
    if (problem) {
      this.tell("amber", `That will last until this page is closed, as ${problem}.`);
    }
  }

  private offerWhatIsKept(): void {
    this.saves.reportAll();
    this.progress.report();
    this.offeredSeats = keptSeats();
    this.app.setKeptSeats(this.offeredSeats);
  }

  private returnTo(seat: Seat | undefined): void {
    if (seat) {
      this.online.resume(seat);
    }
  }

  private start(kind: "host" | "play_alone", plan: Plan): void {
    const save = plan.slot === NO_SLOT ? undefined : this.saves.read(plan.slot);
    if (plan.slot !== NO_SLOT && !save) {
      this.app.setProblem("That save can no longer be read.");
    } else if (kind === "host") {
      this.online.host(plan, save);
    } else {
      this.startAlone(save, plan.seed);
    }
  }

  private startAlone(save: Uint8Array | undefined, seed: unknown): void {
    const problem = this.app.startAlone(save);
    if (problem) {
      this.app.setProblem(problem);
      return;
    }
    this.startClock();
    this.aloneSeed = seed;
    this.app.setSeed(seed);
    this.app.setSession("alone");
    history.replaceState(null, "", "/");
  }

  private startClock(): LocalClock {
    this.clock = new LocalClock(this.app, () => this.settle());
    return this.clock;
  }

  private leave(): void {
    if (this.solo.mode()) {
      this.solo.leave();
    } else if (this.clock) {
      this.saving.keepLast(this.app.save());
    }
    this.endSession();
  }

  private endSession(): void {
    this.app.stopAlone();
    this.clock?.stop();
    this.clock = undefined;
    this.solo.stop();
    this.online.stop();
    this.saving.stop();
    thisTab.remove("playing");
    history.replaceState(null, "", "/");
    this.app.setSession("none");
    this.offerWhatIsKept();
  }

  /** A hand that was still busy as its trial ended need not be told that it is too late. */
  private showsVerdict(): boolean {
    const isInTrials = this.solo.mode() === "trials";
    return isInTrials && !isRunning(this.view) && !nodesIn(this.view, "stage").some(isUsable);
  }

  // ---- Saves ----

  private requestSave(): boolean {
    if (!this.clock) {
      return this.online.connection?.send("request_save") ?? false;
    }
    const save = this.app.save();
    thisTab.write("playing", JSON.stringify({ version: 1, save, seed: this.aloneSeed }));
    this.takeSave(save);
    return true;
  }

  private takeSave(save: string): void {
    // A save is of most use with its files, and it names the song before any view does.
    this.ours.media.want(this.app.ours.listMedia(fromBase64(save)));
    this.saving.take(save);
  }
}
