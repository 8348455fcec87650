// A static server on loopback that behaves as GitHub Pages does: gzip, max-age=600, no fallback route.
import { once } from "node:events";
import { readFile, stat } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".woff2": "font/woff2",
  ".zip": "application/zip",
};

/** Only a development build is this large, and there speed matters more than size. */
const LARGE_BYTES = 20e6;

/** @type {Map<string, { version: string, bytes: Buffer }>} */
const compressed = new Map();

/** @param {string} file */
async function gzipped(file) {
  const { ctimeMs, size } = await stat(file);
  const version = `${ctimeMs} ${size}`;
  const known = compressed.get(file);
  if (known?.version === version) return known.bytes;
  const bytes = gzipSync(await readFile(file), { level: size > LARGE_BYTES ? 1 : 6 });
  compressed.set(file, { version, bytes });
  return bytes;
}

/**
 * How a request goes wrong: a 503, a connection cut half-way through the body, or no answer.
 * @typedef {"refuse" | "cut" | "stall"} Fault
 */

export class StaticServer {
  /** The address of the first folder, once started. */
  url = "";
  /** @type {string[]} The path of every request so far. */
  requests = [];
  /** @type {string[] | undefined} If set, it is served as table/relays.txt. */
  relays;

  #base;
  #port = 0;
  /** @type {Map<string, string>} */
  #folders = new Map();
  /** @type {{ paths: RegExp, fault: Fault }[]} */
  #faults = [];
  #server = createServer((request, response) => {
    this.#answer(request, response).catch(() => response.writeHead(404).end("Not found"));
  });

  /**
   * @param {string} folder
   * @param {string} base a path that starts and ends with a slash
   */
  constructor(folder, base) {
    this.#base = base;
    this.serve(folder);
  }

  /**
   * Swaps the folder, or serves another one at another path.
   * @param {string} folder
   */
  serve(folder, base = this.#base) {
    this.#folders.set(base, folder);
  }

  /**
   * @param {RegExp} paths
   * @param {Fault} fault
   */
  fail(paths, fault = "refuse") {
    this.#faults.push({ paths, fault });
  }

  mend() {
    this.#faults = [];
  }

  /** Listens on a free port, or after `stop` on the same one as before. */
  async start(port = this.#port) {
    await once(this.#server.listen(port, "127.0.0.1"), "listening");
    this.#port = /** @type {import("node:net").AddressInfo} */ (this.#server.address()).port;
    this.url = `http://127.0.0.1:${this.#port}${this.#base}`;
    return this;
  }

  async stop() {
    const closed = new Promise((resolve) => this.#server.close(resolve));
    this.#server.closeAllConnections();
    await closed;
  }

  /**
   * @param {import("node:http").IncomingMessage} request
   * @param {import("node:http").ServerResponse} response
   */
  async #answer(request, response) {
    const path = decodeURIComponent(new URL(request.url ?? "/", this.url).pathname);
    this.requests.push(path);
    if (this.#folders.has(`${path}/`)) return response.writeHead(301, { Location: `${path}/` }).end();
    const fault = this.#faults.find(({ paths }) => paths.test(path))?.fault;
    if (fault === "stall") return;
    if (fault === "refuse") return response.writeHead(503).end("Unavailable");

    if (this.relays && path.endsWith("/table/relays.txt")) return response.end(this.relays.join("\n"));

    const file = this.#fileAt(path);
    const gzip = request.headers["accept-encoding"]?.includes("gzip");
    const body = await (gzip ? gzipped(file) : readFile(file));
    response.writeHead(200, {
      "Content-Type": TYPES[extname(file)] ?? "application/octet-stream",
      "Content-Length": body.length,
      "Cache-Control": "max-age=600",
      Vary: "Accept-Encoding",
      ...(gzip && { "Content-Encoding": "gzip" }),
    });
    if (fault === "cut") return response.write(body.subarray(0, body.length / 2), () => response.destroy());
    return response.end(body);
  }

  /** @param {string} path */
  #fileAt(path) {
    const [mount] = [...this.#folders].filter(([base]) => path.startsWith(base)).sort().reverse();
    if (!mount || path.split(/[/\\]/).includes("..")) throw new Error(`${path} is outside the site`);
    const [base, folder] = mount;
    return join(folder, path.slice(base.length), path.endsWith("/") ? "index.html" : "");
  }
}
