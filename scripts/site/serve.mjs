// Serves the folder given on loopback, and prints the address.
import { StaticServer } from "./server.mjs";

// A browser keeps campaigns by address, so the port stays the same from run to run if it can.
const port = Number(process.env.PORT ?? 8420);
const server = new StaticServer(process.argv[2], "/");
try {
  await server.start(port);
} catch (error) {
  if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EADDRINUSE") throw error;
  console.error(`Port ${port} is taken. Campaigns saved there will not show at the address below.`);
  await server.start(0);
}
console.log(`Tallow is at ${server.url} (Ctrl-C stops it)`);
