// Times a key in a note, beside a bare textarea that holds the same text. docs/performance.md gives the method.
import { chromium } from "@playwright/test";
import { StaticServer } from "../../scripts/site/server.mjs";
import { DIST } from "../browser/fixtures.js";
import { chromiumOptions } from "../engines/installed.js";
import { device, visit } from "./players.js";

/** @import { Locator } from "@playwright/test" */

const ROUNDS = 3;
const KEYS = "and the tide came in over the stones ";
/** A quick typist's pace. */
const BETWEEN_KEYS_MS = 100;
/** It leaves room, under the limit of 50,000, for what is typed. */
const LONG = 49_800;

const SENTENCE = "The bell tolls under the marsh, and no one will say who rings it. ";

/** @type {(words: string, length: number) => string} */
const filled = (words, length) => words.repeat(Math.ceil(length / words.length)).slice(0, length);

const NOTES = {
  "200 characters": filled(SENTENCE, 200),
  "50,000, in paragraphs": filled(`${SENTENCE.repeat(5)}\n`, LONG),
  "50,000, unbroken": filled(SENTENCE, LONG),
  "50,000, in Greek": filled(`${"Η καμπάνα χτυπά κάτω από τον βάλτο. ".repeat(9)}\n`, LONG),
};

const server = await new StaticServer(DIST, "/tallow/").start();
const browser = await chromium.launch(chromiumOptions);

/**
 * The main thread's milliseconds for each key typed at the end of a box. Saving that comes between keys counts too.
 * @param {Locator} box
 */
async function typeIn(box) {
  const page = box.page();
  await box.press("ControlOrMeta+End");
  await page.waitForTimeout(500);
  const tools = await page.context().newCDPSession(page);
  await tools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () => {
    const { metrics } = await tools.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "TaskDuration").value * 1000;
  };
  const before = await busy();
  await page.keyboard.type(KEYS, { delay: BETWEEN_KEYS_MS });
  const time = ((await busy()) - before) / KEYS.length;
  await tools.detach();
  return time;
}

/** @param {string} text */
async function compare(text) {
  const [app, bare] = [await device(browser, server.url), await device(browser, server.url)];
  await visit(app);
  await app.getByRole("button", { name: "Try the Indie Hack sample" }).click();
  await app.getByRole("link", { name: "Sheets" }).click();
  await bare.setContent(`<textarea style="width: 30rem; height: 60vh; font: 1rem/1.35 system-ui"></textarea>`);
  const boxes = [app.getByRole("textbox", { name: "Notes", exact: true }), bare.getByRole("textbox")];
  const times = boxes.map(() => []);
  for (const box of boxes) {
    // Filling it as a keyboard does would take a line at a time.
    await box.evaluate((/** @type {HTMLTextAreaElement} */ area, text) => {
      area.value = text;
      area.dispatchEvent(new Event("input", { bubbles: true }));
    }, text);
  }
  for (let round = 0; round < ROUNDS; round += 1) {
    for (const [place, box] of boxes.entries()) times[place].push(await typeIn(box));
  }
  for (const page of [app, bare]) await page.context().close();
  const [note, textarea] = times.map((all) => all.toSorted((a, b) => a - b)[Math.floor(ROUNDS / 2)]);
  return { "note, ms": +note.toFixed(1), "bare, ms": +textarea.toFixed(1), ratio: +(note / textarea).toFixed(2) };
}

try {
  const rows = {};
  for (const [name, text] of Object.entries(NOTES)) rows[name] = await compare(text);
  console.log("A key in a note");
  console.table(rows);
} finally {
  await browser.close();
  await server.stop();
}
