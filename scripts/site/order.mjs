// Orders the wasm's functions for gzip, which can only reuse what it has seen in the last 32 KB.
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { functionBodies, withNames } from "./wasm.mjs";

/** Functions are alike when they share runs of this many bytes. */
const RUN = 6;

/** How many bytes back a function may look for what it shares. */
const WINDOW = 26_000;

/** A run that more functions hold is always near, wherever they stand. */
const COMMON = 150;

/** Added to each function's size, so that the smallest do not always look the most alike. */
const PADDING = 100;

/**
 * The functions that hold a run, and how many of those are in the window.
 * @typedef {{ holders: number[], near: number }} Run
 */

/** @param {Buffer[]} bodies */
function runsOf(bodies) {
  /** @type {Map<string, Run>} */
  const known = new Map();
  return bodies.map((body, place) => {
    const starts = Array.from({ length: Math.max(0, body.length - RUN + 1) }, (_, at) => at);
    return [...new Set(starts.map((at) => body.toString("latin1", at, at + RUN)))].map((bytes) => {
      const run = known.get(bytes) ?? { holders: [], near: 0 };
      known.set(bytes, run);
      run.holders.push(place);
      return run;
    });
  });
}

/**
 * Takes next, again and again, the function that shares the most with the window.
 * @param {Buffer[]} bodies
 * @returns {number[]} each function's new place
 */
function ranks(bodies) {
  const [runs, shared, left] = [runsOf(bodies), new Float64Array(bodies.length), new Set(bodies.keys())];
  /** @type {number[]} */
  const order = [];
  let [oldest, held] = [0, 0];
  /** @type {(place: number, way: 1 | -1) => void} */
  const slide = (place, way) => {
    held += way * bodies[place].length;
    for (const run of runs[place]) {
      const wasNear = run.near > 0;
      run.near += way;
      if (wasNear === run.near > 0 || run.holders.length > COMMON) continue;
      for (const holder of run.holders) shared[holder] += way / Math.sqrt(run.holders.length);
    }
  };
  /** @param {number} place */
  const likeness = (place) => shared[place] / (runs[place].length + PADDING);
  while (left.size > 0) {
    const next = [...left].reduce((best, place) => (likeness(place) > likeness(best) ? place : best));
    left.delete(next);
    order.push(next);
    slide(next, 1);
    while (held > WINDOW) slide(order[oldest++], -1);
  }
  return bodies.map((_, place) => order.indexOf(place));
}

/**
 * Names each function for its rank, and has wasm-opt sort by name. Without wasm-opt the file stays as it is.
 * @param {string} path
 */
export function orderFunctions(path) {
  if (spawnSync("wasm-opt", ["--version"]).error) return console.warn("wasm-opt is not on PATH: the wasm stays larger");
  const wasm = readFileSync(path);
  writeFileSync(path, withNames(wasm, ranks(functionBodies(wasm)).map((rank) => String(rank).padStart(6, "0"))));
  const features = ["--enable-bulk-memory", "--enable-nontrapping-float-to-int"];
  const passes = ["--reorder-functions-by-name", "--strip-debug"];
  const { status } = spawnSync("wasm-opt", [...features, ...passes, path, "-o", path], { stdio: "inherit" });
  if (status !== 0) throw new Error("wasm-opt could not reorder the wasm");
}
