// Having the pair's own files at hand: from storage or from the room, and sent on to the room.
import { clearKeepsakes, findKeepsake, storeKeepsake } from "../photos/keepsakes";
import { exchangeMedia, Refusal, Silence } from "./rooms";
import { keepSeat, type Seat } from "./seats";

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 60_000;

export interface Held {
  file: Blob;
  /** For an image to show. */
  address: string;
}

interface Listener {
  arrived: () => void;
  tell: (tone: string, caption: string) => void;
}

export class Media {
  private readonly held = new Map<string, Held>();
  /** What the room had none of is not asked for again, until it says that it has. */
  private readonly sought = new Set<string>();
  private seat: Seat | undefined;
  private wasLive = false;

  constructor(private readonly listener: Listener) {}

  find(name: string | undefined): Held | undefined {
    return this.held.get(name ?? "");
  }

  /** False if it will last only as long as the page. */
  keep(name: string, file: Blob): Promise<boolean> {
    this.hold(name, file);
    return storeKeepsake(name, file);
  }

  async forgetAll(): Promise<void> {
    this.held.forEach(({ address }) => URL.revokeObjectURL(address));
    this.held.clear();
    this.sought.clear();
    await clearKeepsakes();
  }

  /** Goes on with whatever the seat has yet to send, as after a reload. */
  followSeat(seat: Seat | undefined, isLive: boolean): void {
    // While a link was down, the room's news of a file may have been missed.
    if (isLive && !this.wasLive) {
      this.sought.clear();
    }
    this.wasLive = isLive;
    if (seat !== this.seat) {
      this.seat = seat;
      void this.sendUnsent(seat);
    }
  }

  want(names: string[]): void {
    for (const name of names.filter((each) => !this.sought.has(each))) {
      this.sought.add(name);
      void this.seek(name);
    }
  }

  /** The room has said that it has this now. */
  takeNews(name: string): void {
    this.sought.delete(name);
    this.want([name]);
  }

  async send(name: string, caption?: string): Promise<void> {
    const { seat } = this;
    const file = await this.findHere(name);
    const answer = file && (await this.exchange(seat, name, file, caption));
    if (answer instanceof Refusal) {
      this.listener.tell("red", `The room did not take a photo or song. ${answer.message}`);
    }
    if (seat === this.seat && seat?.unsent?.includes(name)) {
      seat.unsent = seat.unsent.filter((each) => each !== name);
      keepSeat(seat);
    }
  }

  /** One at a time, so that the song does not hold up the photos. */
  private async sendUnsent(seat: Seat | undefined): Promise<void> {
    for (const name of seat?.unsent ?? []) {
      if (seat === this.seat) {
        await this.send(name);
      }
    }
  }

  private hold(name: string, file: Blob): void {
    if (!this.held.has(name)) {
      this.held.set(name, { file, address: URL.createObjectURL(file) });
      this.listener.arrived();
    }
  }

  private async findHere(name: string): Promise<Blob | undefined> {
    const file = this.find(name)?.file ?? (await findKeepsake(name));
    if (file) {
      this.hold(name, file);
    }
    return file;
  }

  private async seek(name: string): Promise<void> {
    const isElsewhere = !(await this.findHere(name)) && this.wasLive;
    const answer = isElsewhere ? await this.exchange(this.seat, name) : undefined;
    if (answer instanceof Blob) {
      await this.keep(name, answer);
    }
  }

  /** It is tried until the server answers. Nothing, if the seat is left before that. */
  private async exchange(
    seat: Seat | undefined,
    name: string,
    file?: Blob,
    caption?: string,
  ): Promise<Blob | Refusal | undefined> {
    for (let waitMs = FIRST_RETRY_MS; seat && seat === this.seat; waitMs *= 2) {
      const answer = await exchangeMedia(seat, name, file, caption).catch(
        (refusal: unknown) => refusal as Refusal,
      );
      if (!(answer instanceof Silence)) {
        return answer;
      }
      await new Promise((resume) => setTimeout(resume, Math.min(waitMs, LONGEST_RETRY_MS)));
    }
    return undefined;
  }
}
