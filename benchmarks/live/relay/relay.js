// The peer: a socket.io relay that judges nothing and stores nothing.
import { createServer } from "node:http";
import { Server } from "socket.io";

const http = createServer();
// The crowd answers no heartbeat, and a run is over well within this.
const io = new Server(http, { transports: ["websocket"], pingInterval: 600_000 });

io.on("connection", (socket) => {
  const room = String(socket.handshake.query.room);
  socket.join(room);
  socket.emit("event", { type: "state" });
  socket.on("move", (move) => {
    io.to(room).emit("event", { type: "found", word: move.id, path: move.path, seat: 1, points: 7 });
  });
});

http.listen({ host: "127.0.0.1", port: Number(process.argv[2]), backlog: 2048 });
