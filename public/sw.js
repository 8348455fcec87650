// Serves one build from a cache of its own, and the GM's table/ folder from another.

/**
 * Written by scripts/site/stamp.mjs: the hash of the whole build, and each file's SHA-256.
 * @type {{ id: string, files: Record<string, string> }}
 */
const BUILD = { id: "", files: {} };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
const PAGE = "index.html";
const WORKER = "sw.js";
const TABLE = "table/";
const TABLE_LIST = `${TABLE}index.txt`;
const TABLE_PATIENCE_MS = 2500;

// Sites on one github.io name share caches, so ours carry our path. No path holds a space.
const PREFIX = `tallow ${new URL(SCOPE).pathname} `;
const BUILD_CACHE = `${PREFIX}build ${BUILD.id}`;
const TABLE_CACHE = `${PREFIX}table`;

/** @param {string} path */
const addressOf = (path) => SCOPE + path.split("/").map(encodeURIComponent).join("/");

/**
 * The path within the site that an address names, if any.
 * @param {string} address
 */
function pathOf(address) {
  if (!address.startsWith(SCOPE)) return undefined;
  try {
    return decodeURIComponent(address.slice(SCOPE.length).split(/[?#]/)[0]) || PAGE;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} path
 * @param {ArrayBuffer} bytes
 */
async function belongsToBuild(path, bytes) {
  // Some hosts rewrite pages, and this script cannot hold its own hash, so both are known by their stamp.
  if (path === PAGE || path === WORKER) return new TextDecoder().decode(bytes).includes(BUILD.id);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return btoa(String.fromCharCode(...digest)) === BUILD.files[path];
}

/**
 * A copy in the HTTP cache spares a second download, but may be of another build; then reload.
 * @param {string} path
 */
async function fetchVerified(path) {
  for (const cache of /** @type {const} */ (["force-cache", "reload"])) {
    const response = await fetch(addressOf(path), { cache });
    const bytes = await response.arrayBuffer();
    if (response.ok && (await belongsToBuild(path, bytes))) {
      // A new response, since a redirected one may not answer a navigation.
      const type = response.headers.get("Content-Type");
      return new Response(bytes, { headers: type ? { "Content-Type": type } : {} });
    }
  }
  throw new Error(`${path} is missing, or is not from build ${BUILD.id}`);
}

/**
 * @param {string} cacheName
 * @param {string} path
 */
const cached = (cacheName, path) =>
  caches.match(addressOf(path), { cacheName, ignoreVary: true }).catch(() => undefined);

/** Fetches whatever the build's cache lacks, and stores nothing unless all of it arrives. */
async function cacheBuild() {
  const paths = Object.keys(BUILD.files);
  const fetched = await Promise.all(
    paths.map(async (path) => ((await cached(BUILD_CACHE, path)) ? undefined : fetchVerified(path))),
  );
  const cache = await caches.open(BUILD_CACHE);
  await Promise.all(fetched.map((file, at) => file && cache.put(addressOf(paths[at]), file)));
}

async function dropOtherBuilds() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(`${PREFIX}build `));
  await Promise.all(ours.filter((name) => name !== BUILD_CACHE).map((name) => caches.delete(name)));
}

/** @param {string} path */
async function refreshTableFile(path) {
  const response = await fetch(addressOf(path), { cache: "no-cache" });
  // A download cut off half-way must fail here, while the stored copy can still answer.
  await response.clone().arrayBuffer();
  try {
    const cache = await caches.open(TABLE_CACHE);
    if (response.ok) await cache.put(addressOf(path), response.clone());
    else if (response.status === 404) await cache.delete(addressOf(path));
  } catch {
    // A full disk must not keep a fresh file from the page.
  }
  return response;
}

/**
 * The network's copy, unless it fails or dawdles and there is a stored one.
 * @param {string} path
 * @param {ExtendableEvent} event
 */
async function tableFile(path, event) {
  const fresh = refreshTableFile(path);
  const settled = fresh.catch(() => undefined);
  event.waitUntil(settled);
  /** @type {Promise<undefined>} */
  const patience = new Promise((resolve) => setTimeout(resolve, TABLE_PATIENCE_MS));
  const prompt = await Promise.race([settled, patience]);
  if (prompt && (prompt.ok || prompt.status === 404)) return prompt;
  return (await cached(TABLE_CACHE, path)) ?? fresh;
}

/**
 * Stores every listed file, and forgets those that the GM has taken down.
 * @param {ExtendableEvent} event
 */
async function cacheTable(event) {
  const list = await tableFile(TABLE_LIST, event);
  if (!list.ok) return;
  const listed = (await list.text())
    .split(/[\r\n]/)
    .map((line) => line.trim())
    .filter((line) => line && !line.startsWith("#"))
    .map((name) => TABLE + name);
  await Promise.allSettled(listed.map((path) => tableFile(path, event)));
  const keep = new Set([TABLE_LIST, `${TABLE}relays.txt`, ...listed].map(addressOf));
  const cache = await caches.open(TABLE_CACHE);
  const stale = (await cache.keys()).filter((request) => !keep.has(request.url));
  await Promise.all(stale.map((request) => cache.delete(request)));
}

/**
 * Answers the page once a start with no network would work.
 * @param {ExtendableMessageEvent} event
 */
async function prepare(event) {
  const [build] = await Promise.allSettled([cacheBuild(), cacheTable(event)]);
  if (build.status === "fulfilled") event.ports[0].postMessage("ready");
}

worker.addEventListener("install", (event) => event.waitUntil(cacheBuild()));

worker.addEventListener("activate", (event) =>
  event.waitUntil(dropOtherBuilds().then(() => worker.clients.claim())),
);

worker.addEventListener("message", (event) => {
  if (event.data === "prepare") event.waitUntil(prepare(event));
  if (event.data === "take-over") event.waitUntil(worker.skipWaiting());
});

worker.addEventListener("fetch", (event) => {
  const path = pathOf(event.request.url);
  if (path === undefined || event.request.method !== "GET") return;
  if (path.startsWith(TABLE)) {
    event.respondWith(tableFile(path, event));
  } else if (Object.hasOwn(BUILD.files, path)) {
    event.respondWith(cached(BUILD_CACHE, path).then((file) => file ?? fetch(event.request)));
  }
});
