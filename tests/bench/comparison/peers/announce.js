/**
 * Prints the address once the server listens, as escape-server does.
 * @param {import("node:http").Server} server
 */
export function announce(server) {
  server.on("listening", () => {
    const address = server.address();
    if (address !== null && typeof address === "object") {
      console.log(`Listening on http://127.0.0.1:${address.port}`);
    }
  });
}
