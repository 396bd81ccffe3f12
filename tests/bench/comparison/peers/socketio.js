// The least that Socket.IO must do for the load. A client names its room and seat as it connects.

import { createServer } from "node:http";
import { Server } from "socket.io";

import { announce } from "./announce.js";
import { viewFor } from "./view.js";

/**
 * Each seat is sent a view of its own, so its socket is kept here, and no broadcast is needed.
 * @type {Map<string, (import("socket.io").Socket | undefined)[]>}
 */
const rooms = new Map();

const server = createServer();
const io = new Server(server, {
  transports: ["websocket"],
  perMessageDeflate: false,
  serveClient: false,
});

// Its guide to memory use advises letting go of the first request.
io.engine.on("connection", (/** @type {{ request: unknown }} */ connection) => {
  connection.request = null;
});

io.on("connection", (socket) => {
  const room = String(socket.handshake.auth.room);
  const seat = socket.handshake.auth.seat === 0 ? 0 : 1;
  const seats = rooms.get(room) ?? [];
  rooms.set(room, seats);
  seats[seat] = socket;

  socket.on("action", (/** @type {import("./view.js").Action} */ action) => {
    seats[1 - seat]?.emit("state_update", viewFor(room, 1 - seat, false, action));
    socket.emit("state_update", viewFor(room, seat, true, action));
  });
  socket.on("disconnect", () => {
    seats[seat] = undefined;
    if (!seats[1 - seat]) {
      rooms.delete(room);
    }
  });
});

announce(server);
server.listen(0, "127.0.0.1");
