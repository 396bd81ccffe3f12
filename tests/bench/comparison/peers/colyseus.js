// The least that Colyseus must do for the load: a room whose state holds a private view per seat.

import { Room, Server } from "@colyseus/core";
import { schema, StateView } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { createServer } from "node:http";

import { announce } from "./announce.js";
import { viewFor } from "./view.js";

// A field for each seat's latest action, so that one patch can carry both.
const Seat = schema({ own: "string", partners: "string" });
const State = schema({ seats: { map: Seat, view: true } });

/** @extends {Room<InstanceType<typeof State>>} */
class Pair extends Room {
  maxClients = 2;
  state = new State();

  onCreate() {
    // A patch follows each action. The timer for patches would cost more, and make players wait.
    this.patchRate = 0;
    this.onMessage("action", (client, /** @type {import("./view.js").Action} */ action) => {
      let number = 0;
      this.state.seats.forEach((seat, sessionId) => {
        const isOwn = sessionId === client.sessionId;
        const view = viewFor(this.roomId, number++, isOwn, action);
        seat[isOwn ? "own" : "partners"] = JSON.stringify(view);
      });
      this.broadcastPatch();
    });
  }

  /** @param {import("@colyseus/core").Client} client */
  onJoin(client) {
    const seat = new Seat();
    this.state.seats.set(client.sessionId, seat);
    client.view = new StateView();
    client.view.add(seat);
    this.broadcastPatch();
  }

  /** @param {import("@colyseus/core").Client} client */
  onLeave(client) {
    this.state.seats.delete(client.sessionId);
  }
}

const server = createServer();
// It pings every 3 s by default. This is Socket.IO's interval, and costs less.
const transport = new WebSocketTransport({ server, pingInterval: 25_000 });
const game = new Server({ transport, greet: false });
game.define("pair", Pair);
announce(server);
await game.listen(0, "127.0.0.1");
