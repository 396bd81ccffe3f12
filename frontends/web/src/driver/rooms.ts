// Asking the server for its address, for a seat, and for what a seat may have.
import type { Reach } from "../core/app";
import type { Seat } from "./seats";

const PATIENCE_MS = 15_000;
const FILE_PATIENCE_MS = 5 * 60_000;
const TUNNEL_EVERY_MS = 3000;
const TOO_MANY_REQUESTS = 429;
const SERVER_FAULT = 500;
const NO_ANSWER = "The game's server did not answer. Check your connection, and try again.";

export interface Address {
  url: string;
  reach: Reach;
  /** Given to the host's own computer, if the server was asked for a tunnel. */
  tunnel?: "opening" | "open" | "failed";
  problem?: string;
}

export interface Ticket {
  room_code: string;
  token: string;
}

/** Its message is for the player. */
export class Refusal extends Error {}

/** No answer has come, or none but that the server is busy. A later try may do better. */
export class Silence extends Refusal {}

interface Order extends RequestInit {
  seat?: Seat;
  patienceMs?: number;
}

/** Throws a Refusal for any answer but a success. */
async function request(path: string, order: Order): Promise<Blob> {
  const { seat, patienceMs = PATIENCE_MS, ...rest } = order;
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), patienceMs);
  const headers: HeadersInit = seat ? { Authorization: `Bearer ${seat.token}` } : {};
  let refusal: Refusal;
  try {
    const response = await fetch(path, { ...rest, headers, signal: patience.signal });
    if (response.ok) {
      return await response.blob();
    }
    const { error } = (await response.json()) as { error: { message: string } };
    const mayPass = response.status === TOO_MANY_REQUESTS || response.status >= SERVER_FAULT;
    refusal = new (mayPass ? Silence : Refusal)(error.message);
  } catch {
    refusal = new Silence(NO_ANSWER);
  } finally {
    clearTimeout(timer);
  }
  throw refusal;
}

async function ask(path: string, body?: object, order: Order = {}): Promise<unknown> {
  const sending = body ? { method: "POST", body: JSON.stringify(body) } : {};
  const answer = await request(path, { ...order, ...sending });
  try {
    return JSON.parse(await answer.text());
  } catch {
    throw new Silence(NO_ANSWER);
  }
}

/** With no answer, it promises nothing of the page's own address. */
export async function askAddress(): Promise<Address> {
  try {
    return (await ask("/api/address")) as Address;
  } catch {
    return { url: location.origin, reach: "this_computer" };
  }
}

/** A tunnel's address comes late, and may change. Tells of each change, and of a first problem. */
export function watchTunnel(first: Address, changed: (address: Address) => void): void {
  let told = JSON.stringify({ ...first, problem: undefined });
  const look = async (): Promise<void> => {
    const address = await askAddress();
    // No answer at all says nothing of the tunnel.
    if (address.tunnel !== undefined && JSON.stringify(address) !== told) {
      told = JSON.stringify(address);
      changed(address);
    }
    setTimeout(() => void look(), TUNNEL_EVERY_MS);
  };
  if (first.tunnel !== undefined) {
    void look();
  }
}

export async function createRoom(order: object): Promise<Ticket> {
  return (await ask("/api/rooms", order)) as Ticket;
}

export async function joinRoom(code: string, name: string): Promise<Ticket> {
  return (await ask(`/api/rooms/${code}/join`, { player_name: name })) as Ticket;
}

/** The profile with what the evening has taught, or nothing if there is no answer. */
export async function askLearning(seat: Seat): Promise<unknown> {
  const asked = ask(`/api/ai/profile/update?room=${seat.room}`, {}, { seat });
  return ((await asked.catch(() => ({}))) as { profile?: unknown }).profile;
}

/** Fetches a file; or with a `body`, sends one. Throws a Refusal. */
export function exchangeMedia(seat: Seat, name: string, body?: Blob, caption = ""): Promise<Blob> {
  const query = `room=${seat.room}&name=${name}${caption && `&caption=${encodeURIComponent(caption)}`}`;
  const sending = body ? { method: "POST", body } : {};
  return request(`/api/media?${query}`, { seat, patienceMs: FILE_PATIENCE_MS, ...sending });
}
