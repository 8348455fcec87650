// Makes tallow.zip and tallow.html of a built site's files. A zip cannot hold itself, so that every site can offer
// both, this runs in the browser as well as in Node: the build bundles it as packing.js.
import { strFromU8, strToU8, zipSync } from "fflate";
import { fill } from "./fill.mjs";

/** @typedef {Record<string, Uint8Array>} Files A site's files by path. */

const EMPTY_LIST = "# List the files in this folder below, one name a line. Tallow offers them to every visitor.\n";

/** @param {Uint8Array} bytes */
function base64(bytes) {
  // A call takes only so many arguments. Whole groups of three bytes encode apart.
  const step = 3 * 8192;
  let text = "";
  for (let at = 0; at < bytes.length; at += step) {
    text += btoa(Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + step)));
  }
  return text;
}

/** @type {(type: string, bytes: Uint8Array) => string} */
const dataUrl = (type, bytes) => `data:${type};base64,${base64(bytes)}`;

/**
 * The site for any static host, with an empty table/ folder unless the files hold one.
 * @param {Files} files
 */
const zip = (files) => zipSync({ ".nojekyll": new Uint8Array(), "table/index.txt": strToU8(EMPTY_LIST), ...files });

/**
 * One page that runs from disk, where a browser fetches nothing beside it. It carries the site for public/site.js.
 * @param {Files} files
 */
function singlePage(files) {
  let page = strFromU8(files["index.html"]);
  const start = page.match(/<script type="module">tallowStart\(\(\) => import\("\.\/(.+?)"\), "\.\/(.+?)"\);<\/script>/);
  if (!start) throw new Error("index.html lacks the script that Trunk.toml describes");
  const [startScript, bindingsPath, wasmPath] = start;

  const bindings = strFromU8(files[bindingsPath]).replace(
    /from ['"]\.\/(snippets\/.+?)['"]/g,
    (_, path) => `from '${dataUrl("text/javascript", files[path])}'`,
  );
  const carried = Object.entries(files)
    .filter(([path]) => !path.startsWith("table/"))
    .map(([path, bytes]) => `<script type="application/octet-stream" data-file="${path}">${base64(bytes)}</script>`);

  page = fill(page, startScript, "");
  page = page.replace(/<link rel="(modulepreload|preload|manifest|apple-touch-icon)"[^>]*>/g, "");
  page = fill(page, /<meta name="tallow-build"[^>]*>/, "");
  page = fill(page, "icons/icon.svg", dataUrl("image/svg+xml", files["icons/icon.svg"]));
  page = fill(page, '"emblems.svg"', `"${dataUrl("image/svg+xml", files["emblems.svg"])}"`);
  page = page.replace(/url\((fonts\/.+?)\)/g, (_, path) => `url(${dataUrl("font/woff2", files[path])})`);
  page = fill(page, "script-src 'self'", "script-src data:");
  // Last in the page, so that the welcome shows while the browser reads it.
  page = fill(
    page,
    "</body>",
    `${carried.join("\n")}
<script type="module">
tallowStart(() => import("${dataUrl("text/javascript", strToU8(bindings))}"), tallowCarried("${wasmPath}"));
</script></body>`,
  );
  return strToU8(page);
}

/** @type {Record<string, { type: string, make: (files: Files) => Uint8Array }>} */
export const PACKAGES = {
  "tallow.zip": { type: "application/zip", make: zip },
  "tallow.html": { type: "text/html", make: singlePage },
};
