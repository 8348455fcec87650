// A short test in each browser engine, since each has its own storage and its own quota.
import assert from "node:assert/strict";
import { resolve } from "node:path";
import { test } from "node:test";
import { StaticServer } from "../../scripts/site/server.mjs";
import { Broker } from "../live/broker.js";
import { launch, until } from "./drivers.js";
import { installed } from "./installed.js";
import { button, DIST, field, pageShows, ROOT } from "./page.js";

const CAMPAIGN_FILE = resolve(ROOT, "tests/formats/v1/indie-hack.json");

/** Asks for an emblem while the sprite is away, as the app does, and then brings the sprite back. */
function drawEmblemEarly() {
  const sprite = document.getElementById("emblems");
  if (!sprite) return false;
  sprite.remove();
  document.body.insertAdjacentHTML("beforeend", '<svg width="40" height="40"><use id="early" href="#emblem-broadsword"/></svg>');
  const wasBlank = document.getElementById("early").getBBox().width === 0;
  window.tallowAdorn();
  return wasBlank;
}

function fillStorage() {
  let key = 0;
  for (let size = 1 << 20; size >= 1; ) {
    try {
      localStorage.setItem(`f${key++}`, "x".repeat(size));
    } catch {
      size >>= 1;
    }
  }
}

for (const engine of Object.keys(launch)) {
  const skip = !installed[engine] && !process.env.CI && `${engine} is not installed`;

  test(`${engine} keeps an edit offline, imports a campaign and owns up to a full store`, { skip }, async (t) => {
    assert.ok(installed[engine], `${engine} is not installed`);
    const server = await new StaticServer(DIST, "/tallow/").start();
    t.after(() => server.stop());
    const browser = await launch[engine]();
    t.after(() => browser.close());
    const shows = (text) => browser.run(pageShows, text);
    const see = (text) => until(`"${text}"`, () => shows(text));
    const visit = (route) => browser.run((hash) => void (location.hash = hash), route);

    await browser.goto(server.url);
    await browser.click(button("Try the Indie Hack sample"));
    await browser.enter(field("New scene detail"), "A bell tolls under the ice");
    await see("A bell tolls under the ice");
    await see("ready offline");
    await server.stop();
    await browser.reload();
    await see("A bell tolls under the ice");

    await until("the sprite", () => browser.run(drawEmblemEarly));
    await until("the emblem", () => browser.run(() => document.getElementById("early").getBBox().width > 0));
    await until("the book face", () => browser.run(() => [...document.fonts].some((font) => font.status === "loaded")));

    await visit("#/more");
    await browser.upload(field("Campaign file"), CAMPAIGN_FILE);
    await browser.click(button("Open"));
    await visit("#/scene");
    await browser.enter(field("New scene detail"), "Frost on the lintel");
    await see("Frost on the lintel");
    assert.equal(await shows("A bell tolls under the ice"), false, "the imported campaign is the one open");
    await see("Saved");
    assert.equal(await shows("Not saved"), false);

    await browser.run(fillStorage);
    await browser.enter(field("New scene detail"), "No room for this one");
    await see("Not saved");
    await see("No room for this one");
  });
}

const noFirefox = !installed.firefox && !process.env.CI && "firefox is not installed";

test("Firefox joins Chromium's live table through a broker, and plays on over the direct link", { skip: noFirefox }, async (t) => {
  const [server, broker] = await Promise.all([new StaticServer(DIST, "/tallow/").start(), new Broker().start()]);
  t.after(() => Promise.all([server.stop(), broker.stop()]));
  server.relays = [broker.url];
  const [gm, player] = await Promise.all([launch.chromium(), launch.firefox()]);
  t.after(() => Promise.all([gm.close(), player.close()]));
  const see = (browser, text) => until(`"${text}"`, () => browser.run(pageShows, text));

  await gm.goto(server.url);
  await gm.click(button("Try the Indie Hack sample"));
  await gm.click('//nav//a[.="More"]');
  await gm.click(button("Go live"));
  await player.goto(await until("the invitation", () => gm.run(() => document.querySelector('[aria-label="Invitation link"]').value)));
  await player.click(button("Wren"));
  await gm.click(button("Let in"));
  await see(player, "In step");
  await gm.click('//summary[.="Relays"]');
  await see(gm, "Direct links on this network: 1");
  await broker.stop();
  await gm.click('//nav//a[.="Scene"]');
  await player.enter(field("New scene detail"), "Fox tracks");
  await see(gm, "Fox tracks");
  await gm.enter(field("New scene detail"), "A chrome kettle");
  await see(player, "A chrome kettle");
});
