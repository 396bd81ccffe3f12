// The seats that this browser can return to.
import { lasting, thisTab } from "./storage";

export interface Seat {
  room: string;
  token: string;
  name: string;
  /** Who is in one room with their partner: the one who plays the music, or the one who does not. */
  near?: "host" | "guest" | undefined;
  /** Of a Remix that this player chose. */
  seed?: string | undefined;
  /** The pair's files that the room has yet to be sent. */
  unsent?: string[] | undefined;
}

interface KeptSeat extends Seat {
  used_ms: number;
}

/** A room lasts a day after anyone was in it, and the partner may have stayed a while. */
const KEPT_FOR_MS = 25 * 60 * 60 * 1000;

function isSeat(value: unknown): value is KeptSeat {
  const { room, token, name, used_ms, unsent = [] } = (value ?? {}) as Record<string, unknown>;
  const hasTexts = [room, token, name].every((field) => typeof field === "string");
  const isFresh = typeof used_ms === "number" && Date.now() - used_ms < KEPT_FOR_MS;
  return hasTexts && isFresh && Array.isArray(unsent);
}

/** The one used last comes first. */
export function keptSeats(): Seat[] {
  const { seats } = lasting.readRecord("seats");
  return Array.isArray(seats) ? seats.filter(isSeat) : [];
}

function othersThan(seat: Seat): Seat[] {
  return keptSeats().filter(({ token }) => token !== seat.token);
}

/** Returns why it could not be kept, if it could not. */
export function keepSeat(seat: Seat): string | undefined {
  const kept = { ...seat, used_ms: Date.now() };
  thisTab.writeRecord("playing", { seat: kept });
  return lasting.writeRecord("seats", { seats: [kept, ...othersThan(seat)] });
}

/** This tab still has it, until it leaves. */
export function forgetSeat(seat: Seat): void {
  lasting.writeRecord("seats", { seats: othersThan(seat) });
}

/** The seat that this tab had when it was reloaded. */
export function seatOfThisTab(): Seat | undefined {
  const { seat } = thisTab.readRecord("playing");
  return isSeat(seat) ? seat : undefined;
}
