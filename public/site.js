// Reads the site's own files, from the worker, the host or the page itself, and packs them for another GM.
(() => {
  /** @param {string} path */
  const carried = (path) => document.querySelector(`script[data-file="${path}"]`)?.textContent;

  window.tallowCarried = (path) => {
    const encoded = carried(path);
    if (!encoded) return undefined;
    const text = atob(encoded);
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    return bytes;
  };

  /** @param {string} path */
  async function fetched(path) {
    const response = await fetch(path, { cache: "no-cache" });
    if (!response.ok) throw new Error(`${path} was refused with status ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  }

  /** @param {string} path */
  const read = async (path) => window.tallowCarried(path) ?? fetched(path);

  /** @param {Uint8Array} bytes */
  const text = (bytes) => new TextDecoder().decode(bytes);

  /** The files of one build, which its worker lists. */
  async function build() {
    /** @type {{ id: string, files: Record<string, string> }} */
    const { id, files: listed } = JSON.parse(text(await read("sw.js")).match(/^const BUILD = (.*);/m)?.[1] ?? "");
    /** @type {Record<string, Uint8Array>} */
    const files = Object.fromEntries(await Promise.all(Object.keys(listed).map(async (path) => [path, await read(path)])));
    if (!text(files["index.html"]).includes(id)) throw new Error("The site is part-way through an update");
    return files;
  }

  window.tallowPack = async (name) => {
    const packing = carried("packing.js");
    const { PACKAGES } = await import(packing ? `data:text/javascript;base64,${packing}` : "./packing.js");
    const { type, make } = PACKAGES[name];
    return new File([make(await build())], name, { type });
  };

  window.tallowLicences = async () => text(await read("licences.txt"));
})();
