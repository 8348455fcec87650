// Measures the release build with the campaigns in $TALLOW_BENCH. docs/performance.md gives the method.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { StaticServer } from "../../scripts/site/server.mjs";
import { DIST } from "../browser/fixtures.js";
import { chromiumOptions } from "../engines/installed.js";
import { device, median, played, TURNS, visit } from "./players.js";

const SIZES = ["usual", "large"];
const ROUNDS = 7;

// The campaigns are served beside the site, since its policy allows no other origin.
const site = mkdtempSync(join(tmpdir(), "tallow-bench-"));
cpSync(DIST, site, { recursive: true });
cpSync(process.env.TALLOW_BENCH, join(site, "bench"), { recursive: true });
const server = await new StaticServer(site, "/tallow/").start();
const browser = await chromium.launch(chromiumOptions);

/** Runs `measure` on each size in turn, so that both meet the same noise, and gives each size's results. */
async function alternate(rounds, measure) {
  const results = SIZES.map(() => []);
  for (let round = 0; round < rounds; round += 1) {
    for (const index of SIZES.keys()) results[index].push(...[await measure(index)].flat());
  }
  return results;
}

async function measure(engine) {
  const rows = {};
  const row = (label, results, summary = median) => {
    const [usual, large] = results.map(summary);
    rows[label] = { usual: +usual.toFixed(1), large: +large.toFixed(1), ratio: +(large / usual).toFixed(2) };
  };
  const most = (values) => Math.max(...values);
  const of = (key, results) => results.map((all) => all.map((one) => one[key]));
  const names = SIZES.map((size) => `${engine}-${size}`);
  const pages = [await played(browser, server.url, names[0]), await played(browser, server.url, names[1])];

  await server.stop();
  const start = async (index) => {
    await visit(pages[index]);
    const time = await pages[index].evaluate(() => window.bench.started);
    await pages[index].goto("about:blank");
    return time;
  };
  row("Start from the offline cache, ms", await alternate(ROUNDS, start));
  await server.start();
  for (const page of pages) await visit(page);
  await pages[1].waitForTimeout(12_000);
  const stored = (page) => page.evaluate(() => Object.entries(localStorage).flat().join("").length / 1000);
  row("In storage, thousand characters", [[await stored(pages[0])], [await stored(pages[1])]]);

  const tap = (index, what) => pages[index].evaluate((what) => window.bench.tap(what), what);
  const taps = await alternate(ROUNDS * 3, async (index) => {
    const turn = [];
    for (const what of TURNS[engine]) turn.push(await tap(index, what));
    return turn;
  });
  row("Tap to paint, median ms", of("time", taps));
  TURNS[engine].forEach((what, step) => {
    row(`  ${what.replace(/[$^]/g, "")}`, of("time", taps).map((times) => times.filter((_, at) => at % TURNS[engine].length === step)));
  });
  for (const index of SIZES.keys()) await tap(index, TURNS[engine][0]);
  row("  Attack's panel, shown with no app code", await alternate(ROUNDS * 3, (index) => pages[index].evaluate(() => window.bench.repaint())));
  row("Written by a tap, most characters", of("written", taps), most);

  for (const screen of ["sheets", "journal", "web"]) {
    const open = async (index) => {
      await pages[index].evaluate(() => (location.hash = "#/more"));
      await pages[index].getByRole("button", { name: "Export campaign" }).waitFor();
      return (await tap(index, `.top a[href='#/${screen}']`)).time;
    };
    row(`Open ${screen}, ms`, await alternate(3, open));
  }
  row("Redrawn by a drag, beyond one node and its lines", await alternate(1, (index) => drag(pages[index])));

  const files = await alternate(3, (index) => exchange(names[index]));
  for (const step of ["Import", "Export", "Merge"]) {
    row(`${step}, ms`, of(`${step} time`, files));
    row(`${step}, MB of wasm memory`, of(`${step} memory`, files));
  }
  for (const page of pages) await page.context().close();
  console.log(engine);
  console.table(rows);
}

/** How many people and lines a drag redraws that are not the dragged person's own. */
async function drag(page) {
  const person = page.locator(".node .disc").first();
  const { x, y, width, height } = await person.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + 12, y + height / 2);
  await page.evaluate(() => {
    window.redrawn = new Set();
    const note = ({ target }) => window.redrawn.add((target.closest ? target : target.parentElement).closest("[aria-label]"));
    const everything = { subtree: true, attributes: true, characterData: true, childList: true };
    new MutationObserver((changes) => changes.forEach(note)).observe(document.querySelector(".graph"), everything);
  });
  await page.mouse.move(x + 60, y + 40, { steps: 5 });
  const strangers = await page.evaluate(() => {
    const moved = [...window.redrawn].find((one) => one.matches(".node")).ariaLabel;
    return [...window.redrawn].filter((one) => !one.ariaLabel.includes(moved)).length;
  });
  await page.mouse.up();
  return strangers;
}

/** Imports into an empty browser, exports, and merges a copy in which every tenth name was changed by hand. */
async function exchange(name) {
  const file = JSON.parse(readFileSync(join(site, "bench", `${name}.json`), "utf8"));
  file.records.filter((record, index) => record.name && index % 10 === 0).forEach((record) => (record.name += "!"));
  writeFileSync(join(site, "bench", "changed.json"), JSON.stringify(file, null, 2));
  const page = await device(browser, server.url);
  await visit(page);
  await page.evaluate(() => window.bench.started);
  const result = {};
  const step = async (label, action, given) => {
    result[`${label} time`] = await page.evaluate(action, given);
    result[`${label} memory`] = await page.evaluate(() => window.bench.megabytes());
  };
  await step("Import", (name) => window.bench.bring(`bench/${name}.json`, "^Open$"), name);
  await page.getByRole("link", { name: "More" }).click();
  await step("Export", async () => (await window.bench.tap("^Export campaign$")).time);
  await step("Merge", () => window.bench.bring("bench/changed.json", "^Merge$"));
  await page.context().close();
  return result;
}

try {
  for (const engine of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(TURNS)) await measure(engine);
} finally {
  await browser.close();
  await server.stop();
  rmSync(site, { recursive: true });
}
