// Serves dist/ on loopback, at PORT or else at any free port.
import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

const host = "127.0.0.1";
const setting = process.env.PORT || "8080";
const wanted = Number(setting);
if (!/^\d+$/.test(setting) || wanted > 65535) {
  console.error(`PORT must be a number from 0 to 65535, not "${setting}".`);
  process.exit(2);
}

const dist = fileURLToPath(new URL("../dist", import.meta.url));
const server = createServer(sirv(dist, { dev: true }));

/** @param {number} port */
const listen = (port) => once(server.listen(port, host), "listening");

try {
  await listen(wanted);
} catch (error) {
  if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EADDRINUSE") throw error;
  console.error(`Port ${wanted} is busy, so a free one is used instead.`);
  await listen(0);
}

const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
console.log(`Mazeways is at http://${host}:${port}/`);
