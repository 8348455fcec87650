// Sums the gzipped size of the site given. The worker fetches each of its files once on a first visit.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { filesOf } from "./stamp.mjs";

const BUDGET_BYTES = 450_000;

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
print(total, `first visit, gzipped; the budget is ${BUDGET_BYTES / 1000} KB`);
if (total > BUDGET_BYTES) {
  console.error(`The first visit is ${total - BUDGET_BYTES} bytes over its budget.`);
  process.exitCode = 1;
}
