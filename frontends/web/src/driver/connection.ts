// A seat's WebSocket: it mends itself, and keeps each action until the server has stored it.
import { type Action, applyDelta, type Delta, type GameEvent, type View } from "../core/view";
import type { Seat } from "./seats";
import { RoundTrip } from "./timing";

const HEARTBEAT_MS = 4000;
const SILENT_BEATS = 4;
const UNACKNOWLEDGED_BEATS = 2;
const LONGEST_RETRY_MS = 16_000;
/** How long a socket has to show that it is alive, once the phone has woken. */
const PROOF_OF_LIFE_MS = 2000;
const WAITING_LIMIT = 512;

/** The errors after which there is no use in trying again, and whether the seat is gone. */
const ENDINGS = new Map([
  ["UNAUTHORIZED", true],
  ["FULL", true],
  ["NOT_ADMITTED", true],
  ["REPLACED", false],
  ["BROKEN_ROOM", false],
]);
const PASSING_FAULTS = ["TIMED_OUT", "UNAVAILABLE", "OUT_OF_ORDER"];

export type Link = "connecting" | "knocking" | "live" | "retrying";

export interface ConnectionListener {
  /** The link, or the view, is new. */
  changed(): void;
  event(event: GameEvent): void;
  saved(save: string): void;
  /** The room has one of the pair's files now. */
  mediaReady(name: string): void;
  refused(message: string): void;
  ended(message: string, isSeatGone: boolean): void;
}

type Message = { version: number } & (
  | { type: "state_update"; payload: { view: View; last_seq: number } | { delta: Delta } }
  | { type: "ack"; payload: { seq: number } }
  | { type: "error"; payload: { code: string; message: string } }
  | { type: "save"; payload: { save: string } }
  | { type: "media_ready"; payload: { name: string } }
  | { type: "knocking" | "heartbeat" | "event"; payload?: Partial<GameEvent> }
);

export class Connection {
  link: Link = "connecting";
  attempt = 0;
  /** It has said UNAVAILABLE since the link was last live. */
  isServerWaiting = false;
  view: View | undefined;
  readonly roundTrip = new RoundTrip();

  private socket: WebSocket | undefined;
  private timer = 0;
  private silentBeats = 0;
  private unacknowledgedBeats = 0;
  private version = 0;
  private awaitsWholeView = false;
  private wantsExtendedTiming = false;
  /** As this link was last told. */
  private hasAskedForExtendedTiming = false;
  private lastSeq = 0;
  /** Oldest first, and numbered on from lastSeq. */
  private waiting: Action[] = [];

  constructor(
    private readonly seat: Seat,
    private readonly listener: ConnectionListener,
  ) {
    this.dial();
  }

  close(): void {
    clearTimeout(this.timer);
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = undefined;
    this.roundTrip.abandon();
  }

  /** After a locked screen or a change of network, a dead socket still says that it is open. */
  wake(): void {
    if (!this.socket) {
      this.dial();
      return;
    }
    this.write("heartbeat");
    this.silentBeats = SILENT_BEATS;
    this.after(PROOF_OF_LIFE_MS, () => this.beat());
  }

  /** False if too many actions are waiting already. */
  act(action: Action): boolean {
    if (this.waiting.length >= WAITING_LIMIT) {
      return false;
    }
    this.waiting.push(action);
    this.send("player_action", { ...action, seq: this.lastSeq + this.waiting.length });
    return true;
  }

  /** Says whether this player asks for extended timing: now, and on every later link. */
  askForTiming(isExtended: boolean): void {
    this.wantsExtendedTiming = isExtended;
    const isNews = isExtended !== this.hasAskedForExtendedTiming;
    if (isNews && this.send("preferences", { extended_timing: isExtended })) {
      this.hasAskedForExtendedTiming = isExtended;
    }
  }

  /** False if the link is down, and nothing was sent. */
  send(type: string, payload?: object): boolean {
    return this.link === "live" && this.write(type, payload);
  }

  private write(type: string, payload: object = {}): boolean {
    const isOpen = this.socket?.readyState === WebSocket.OPEN;
    if (isOpen) {
      this.socket?.send(JSON.stringify({ type, payload }));
    }
    return isOpen;
  }

  private after(delayMs: number, next: () => void): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(next, delayMs);
  }

  private dial(): void {
    const origin = location.origin.replace(/^http/, "ws");
    this.socket = new WebSocket(`${origin}/ws?room=${encodeURIComponent(this.seat.room)}`);
    this.socket.onopen = () => this.sayHello();
    this.socket.onmessage = ({ data }) => this.receiveFrame(data as string);
    this.socket.onclose = () => this.retry();
    this.silentBeats = 0;
    this.after(HEARTBEAT_MS, () => this.beat());
  }

  private sayHello(): void {
    this.hasAskedForExtendedTiming = this.wantsExtendedTiming;
    this.write("hello", {
      token: this.seat.token,
      batches: true,
      music_for_both: this.seat.near === "host",
      extended_timing: this.wantsExtendedTiming,
    });
  }

  private beat(): void {
    if (this.silentBeats === 0) {
      this.chaseActions();
    }
    if (++this.silentBeats > SILENT_BEATS) {
      this.retry();
      return;
    }
    if (this.write("heartbeat")) {
      this.roundTrip.begin();
    }
    this.after(HEARTBEAT_MS, () => this.beat());
  }

  private retry(): void {
    this.close();
    // A link that was sound a moment ago is tried again at once.
    const delayMs = this.attempt === 0 ? 0 : 1000 * 2 ** (this.attempt - 1);
    this.attempt++;
    this.link = "retrying";
    this.after(Math.min(delayMs, LONGEST_RETRY_MS), () => this.dial());
    this.listener.changed();
  }

  private sendActionsAgain(): void {
    this.unacknowledgedBeats = 0;
    for (const action of this.waiting.splice(0)) {
      this.act(action);
    }
  }

  /** The server is answering, so an action or its ack has gone astray if this goes on. */
  private chaseActions(): void {
    if (this.waiting.length > 0 && ++this.unacknowledgedBeats >= UNACKNOWLEDGED_BEATS) {
      this.sendActionsAgain();
    }
  }

  private acknowledge(seq: number): void {
    if (seq > this.lastSeq) {
      this.unacknowledgedBeats = 0;
    }
    this.waiting.splice(0, Math.max(seq - this.lastSeq, 0));
    this.lastSeq = Math.max(seq, this.lastSeq);
  }

  private receiveView(view: View, lastSeq: number): void {
    this.view = view;
    this.awaitsWholeView = false;
    if (this.link !== "live") {
      this.acknowledge(lastSeq);
      this.lastSeq = lastSeq;
      this.link = "live";
      this.attempt = 0;
      this.isServerWaiting = false;
      this.askForTiming(this.wantsExtendedTiming);
      this.sendActionsAgain();
    }
  }

  private receiveDelta(delta: Delta, version: number): void {
    if (this.link !== "live" || this.awaitsWholeView) {
      return;
    }
    const next = this.view && version === this.version + 1 && applyDelta(this.view, delta);
    if (next) {
      this.view = next;
      this.version = version;
    } else {
      this.awaitsWholeView = this.send("request_view");
    }
  }

  private receiveError(code: string, message: string): void {
    this.isServerWaiting ||= code === "UNAVAILABLE";
    const isSeatGone = ENDINGS.get(code);
    if (isSeatGone !== undefined) {
      this.close();
      this.listener.ended(message, isSeatGone);
    } else if (this.link === "live" && !PASSING_FAULTS.includes(code)) {
      this.listener.refused(message);
    }
  }

  /** A frame holds one message, or a batch of them. Any of those may close the connection. */
  private receiveFrame(text: string): void {
    const socket = this.socket;
    for (const message of [JSON.parse(text) as Message | Message[]].flat()) {
      if (this.socket === socket) {
        this.receive(message);
      }
    }
    // A link that answers heartbeats but never seats the player is as good as dead.
    if (this.link === "live" || this.link === "knocking") {
      this.silentBeats = 0;
    }
  }

  private receive(message: Message): void {
    switch (message.type) {
      case "state_update":
        if (this.link === "live" && message.version <= this.version) {
          break;
        }
        if ("view" in message.payload) {
          this.receiveView(message.payload.view, message.payload.last_seq);
          this.version = message.version;
        } else {
          this.receiveDelta(message.payload.delta, message.version);
        }
        this.listener.changed();
        break;
      case "ack":
        this.acknowledge(message.payload.seq);
        break;
      case "error":
        this.receiveError(message.payload.code, message.payload.message);
        break;
      case "save":
        this.listener.saved(message.payload.save);
        break;
      case "media_ready":
        this.listener.mediaReady(message.payload.name);
        break;
      case "heartbeat":
        this.roundTrip.end();
        // Its version shows up a missed update that no other has followed.
        if (message.version > this.version) {
          this.awaitsWholeView = this.send("request_view");
        }
        break;
      case "knocking":
        this.link = "knocking";
        this.listener.changed();
        break;
      default:
        // A few events are messages of a type that is their own name.
        if (message.payload?.name !== undefined) {
          this.listener.event({ ...message.payload, name: message.payload.name });
        }
    }
  }
}
