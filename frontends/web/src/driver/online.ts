// Hosting, joining and returning to rooms, and passing on what the connection reports.
import type { App, Plan } from "../core/app";
import { find, type GameEvent, type View } from "../core/view";
import { Connection } from "./connection";
import { type Address, askAddress, createRoom, joinRoom, Refusal, type Ticket } from "./rooms";
import { toBase64 } from "./saves";
import { forgetSeat, keepSeat, type Seat } from "./seats";

export interface OnlineListener {
  changed(): void;
  /** A view has come, which tells the game's time. */
  received(view: View): void;
  event(event: GameEvent): void;
  saved(save: string): void;
  mediaReady(name: string): void;
  tell(tone: string, caption: string): void;
  ended(problem: string): void;
}

/** A link to a room, alone or in a pasted message: its server, its code, and what follows. */
const LINK = /(https?:\/\/[^\s/]+)?\/join\/([^\s/?#>)"'.,]*)\/?(\?near)?/i;

/** Whether this page was opened by the link for a partner in the same room. */
export function isInvitedNear(): boolean {
  return new URLSearchParams(location.search).has("near");
}

export class Online {
  connection: Connection | undefined;
  seat: Seat | undefined;

  private shown: View | undefined;
  /** Counts the requests for a seat, so that the answer to a cancelled one is dropped. */
  private request = 0;

  constructor(
    private readonly app: App,
    private readonly listener: OnlineListener,
  ) {}

  host(plan: Plan, save: Uint8Array | undefined): void {
    const { name } = this.app.settings();
    const { mode, seed, room, puzzle, first_explorer } = plan;
    const profile = this.app.ours.profileForPlan();
    const game = save
      ? { save: toBase64(save), profile }
      : { mode, seed, story_room: room, puzzle, first_explorer, profile };
    const ticket = createRoom({ player_name: name, ...game });
    const unsent = this.app.ours.listRoomsMedia(save);
    void this.open(ticket, { near: plan.is_near ? "host" : undefined, seed, unsent });
  }

  join(typed: string): void {
    const [, server, linked, near] = LINK.exec(typed) ?? [];
    const read = this.app.readRoomCode(linked ?? typed);
    if ("problem" in read) {
      const isOtherLink = linked === undefined && typed.includes("://");
      this.app.setProblem(
        isOtherLink ? "That link names no room. A room's link ends like /join/XM4K." : read.problem,
      );
    } else if (server !== undefined && server.toLowerCase() !== location.origin) {
      this.goElsewhere(`${server}/join/${read.code}${near ?? ""}`);
    } else {
      const isNear = near !== undefined || isInvitedNear();
      const ticket = joinRoom(read.code, this.app.settings().name);
      void this.open(ticket, { near: isNear ? "guest" : undefined });
    }
  }

  resume(seat: Seat): void {
    this.seat = seat;
    this.app.setProblem("");
    this.app.setSession("opening");
    this.app.setSeed(seat.seed);
    this.connection = new Connection(seat, {
      changed: () => this.follow(seat),
      event: (event) => {
        if (event.name === "partner_has_music") {
          seat.near = "guest";
          this.listener.changed();
        } else {
          this.listener.event(event);
        }
      },
      saved: (save) => this.listener.saved(save),
      mediaReady: (name) => this.listener.mediaReady(name),
      refused: (message) => this.listener.tell("red", message),
      ended: (message, isSeatGone) => {
        if (isSeatGone) {
          forgetSeat(seat);
        }
        this.app.ours.countFailure();
        this.listener.ended(message);
      },
    });
    this.followSettings();
    history.replaceState(null, "", `/join/${seat.room}`);
    void askAddress().then((address) => {
      this.writeInvitation(address);
      this.listener.changed();
    });
  }

  followSettings(): void {
    this.connection?.askForTiming(this.app.settings().extended_timing === 1);
  }

  writeInvitation({ url, reach }: Address): void {
    if (this.seat) {
      const { room, near } = this.seat;
      this.app.setRoom(room, `${url}/join/${room}${near === "host" ? "?near" : ""}`, reach);
    }
  }

  /** Notes that the seat is still in use. A finished game is not one to return to. */
  keep(): string | undefined {
    if (!this.seat || !this.shown) {
      return undefined;
    }
    if (find(this.shown, "ending")) {
      forgetSeat(this.seat);
      return undefined;
    }
    return keepSeat(this.seat);
  }

  stop(): void {
    this.request++;
    this.connection?.close();
    this.connection = this.seat = this.shown = undefined;
  }

  private goElsewhere(link: string): void {
    try {
      location.assign(link);
    } catch {
      this.app.setProblem("The address in that link cannot be read. Ask for it again.");
    }
  }

  private async open(asked: Promise<Ticket>, terms: Partial<Seat>): Promise<void> {
    const request = ++this.request;
    this.app.setSession("opening");
    const answer = await asked.catch((refusal: unknown) => refusal as Refusal);
    if (request !== this.request) {
      return;
    }
    if (answer instanceof Refusal) {
      this.app.setSession("none");
      this.app.setProblem(answer.message);
      this.app.ours.countFailure();
    } else {
      const seat = {
        room: answer.room_code,
        token: answer.token,
        name: this.app.settings().name,
        ...terms,
      };
      keepSeat(seat);
      this.resume(seat);
    }
    this.listener.changed();
  }

  private follow(seat: Seat): void {
    if (!this.connection || seat !== this.seat) {
      return;
    }
    const { view, link, attempt, isServerWaiting } = this.connection;
    if (view && view !== this.shown) {
      const isNewScene = view.scene !== this.shown?.scene;
      const isFirst = !this.shown;
      this.shown = view;
      this.app.receive(view);
      this.listener.received(view);
      const problem = isNewScene ? this.keep() : undefined;
      if (problem && isFirst) {
        this.listener.tell(
          "amber",
          `Keep this page open: ${problem}, so it cannot note your seat.`,
        );
      }
    }
    if (view) {
      const broken = isServerWaiting ? "waiting" : "lost";
      if (this.app.setSession(link === "live" ? "online" : broken, attempt)) {
        this.listener.tell("teal", "Connected again.");
      }
    } else {
      this.app.setSession(link === "knocking" ? "knocking" : "opening", attempt);
    }
    this.listener.changed();
  }
}
