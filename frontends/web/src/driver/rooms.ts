// Asking the server for its address, and for a seat.
import type { Reach } from "../core/app";

const PATIENCE_MS = 15_000;
const TUNNEL_EVERY_MS = 3000;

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

async function ask(path: string, body?: object): Promise<unknown> {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  const order = body ? { method: "POST", body: JSON.stringify(body) } : {};
  let answer: { error?: { message: string } };
  try {
    const response = await fetch(path, { ...order, signal: patience.signal });
    answer = (await response.json()) as typeof answer;
  } catch {
    throw new Refusal("The game's server did not answer. Check your connection, and try again.");
  } finally {
    clearTimeout(timer);
  }
  if (answer.error) {
    throw new Refusal(answer.error.message);
  }
  return answer;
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
