// Sums the gzipped size of the site given. The worker fetches each of its files once on a first visit.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { filesOf } from "./stamp.mjs";

/** What the app aims for. docs/performance.md says why it is not met. */
const TARGET_BYTES = 450_000;

/** What it must not grow past. Lower this whenever the app shrinks. */
const BUDGET_BYTES = 600_000;

/** @type {(bytes: number, label: string) => void} */
const print = (bytes, label) => console.log(`${(bytes / 1000).toFixed(1).padStart(8)} KB  ${label}`);

const site = process.argv[2];
const parts = filesOf(site)
  // What a GM publishes is not the app, and must not fail their build.
  .filter((path) => !path.startsWith("table/") || path === "table/index.txt")
  .map((path) => ({ path, bytes: gzipSync(readFileSync(join(site, path))).length }))
  .sort((a, b) => b.bytes - a.bytes);
const total = parts.reduce((sum, { bytes }) => sum + bytes, 0);

for (const { path, bytes } of parts) print(bytes, path);
print(total, `first visit, gzipped; the target is ${TARGET_BYTES / 1000} KB, and the check fails above ${BUDGET_BYTES / 1000}`);
if (total > BUDGET_BYTES) {
  console.error(`The first visit is ${total - BUDGET_BYTES} bytes over its budget.`);
  process.exitCode = 1;
}
