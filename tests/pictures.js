// Plays the samples of the site given, and saves the docs' pictures in the folder given.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { StaticServer } from "../scripts/site/server.mjs";
import { goLive, knock, withoutWebRtc } from "./browser/live.js";
import { LAPTOP, PHONE, Table } from "./browser/table.js";
import { chromiumOptions } from "./engines/installed.js";
import { Broker } from "./live/broker.js";

const SCALE = 1.5;
const SHORT_PHONE = { ...PHONE, viewport: { width: 390, height: 700 } };

/** The README's pictures are sharp, and the others are kept under 80 KB. */
const SHARP = { zoom: 1, quality: 0.85 };
const SMALL = { zoom: 1 / SCALE, quality: 0.75 };

const [site, folder] = process.argv.slice(2);
const server = await new StaticServer(site, "/tallow/").start();
const broker = await new Broker().start();
server.relays = [broker.url];
const browser = await chromium.launch(chromiumOptions);

const newPage = (device, colorScheme) =>
  browser.newPage({ ...device, colorScheme, baseURL: server.url, deviceScaleFactor: SCALE, reducedMotion: "reduce" });

/** Gives what a page shows as a PNG in base64. */
async function capture(page) {
  // A build machine's own face is seldom one that a player's device has.
  await page.addStyleTag({ content: ':root { --sans: Roboto, "Noto Sans", "Liberation Sans", system-ui, sans-serif }' });
  await page.locator("html[data-offline=ready] #emblems").waitFor({ state: "attached" });
  await page.mouse.move(0, 0);
  await page.evaluate(() => Promise.all([...document.fonts].map((font) => font.load())));
  return (await page.screenshot()).toString("base64");
}

/** Opens a sample on a new device, plays it, and gives its screen. */
async function screen(device, colorScheme, game, play) {
  const page = await newPage(device, colorScheme);
  const table = await Table.sample(page, game);
  await play?.(table);
  const picture = await capture(page);
  await page.close();
  return picture;
}

/** Gives the screens of a GM who has gone live, and of a player who waits to be let in. */
async function atTheDoor() {
  const pages = [await newPage(SHORT_PHONE, "light"), await newPage(SHORT_PHONE, "light")];
  await Promise.all(pages.map(withoutWebRtc));
  const gm = await Table.sample(pages[0]);
  await knock(pages[1], await goLive(gm), "Wren");
  await gm.button("Let in").waitFor();
  const screens = [await capture(pages[0]), await capture(pages[1])];
  await Promise.all(pages.map((page) => page.close()));
  return screens;
}

async function enterDungeon(table) {
  await table.sit("GM");
  await table.go("Prep");
  await table.tap("Add The Chandlers’ Deep");
  await table.tap("1 The wax stair");
  await table.tap("Go here");
  await table.tap(/^Go to 2 /);
  await table.page.locator(".toast:empty").waitFor({ state: "attached" });
}

async function attack(table) {
  for (const button of ["Wren: Attack", "Enter real dice", "Dark 4", "Light 3"]) await table.tap(button);
  await table.page.getByRole("heading", { name: /^Dark wins/ }).waitFor();
}

/** Runs in a page: lays screens side by side with rounded corners, and gives a WebP's data address. */
async function compose({ screens, gap, radius, zoom, quality }) {
  const bitmap = async (png) => createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
  const images = await Promise.all(screens.map(bitmap));
  const [{ width, height }] = images;
  const size = { width: Math.round((images.length * (width + gap) - gap) * zoom), height: Math.round(height * zoom) };
  const canvas = Object.assign(document.createElement("canvas"), size);
  const pen = Object.assign(canvas.getContext("2d"), { imageSmoothingQuality: "high" });
  pen.scale(zoom, zoom);
  for (const image of images) {
    pen.beginPath();
    pen.roundRect(1, 1, width - 2, height - 2, radius);
    Object.assign(pen, { fillStyle: pen.createPattern(image, "no-repeat"), strokeStyle: "#93866f", lineWidth: 2 });
    pen.fill();
    pen.stroke();
    pen.translate(width + gap, 0);
  }
  return canvas.toDataURL("image/webp", quality);
}

async function save(name, radius, finish, screens) {
  const page = await browser.newPage();
  const address = await page.evaluate(compose, { screens, gap: 24 * SCALE, radius: radius * SCALE, ...finish });
  writeFileSync(join(folder, name), Buffer.from(address.split(",")[1], "base64"));
  console.log(join(folder, name));
}

try {
  await save("phones.webp", 24, SHARP, [
    await screen(PHONE, "light", "E9"),
    await screen(PHONE, "dark", "Indie Hack", attack),
    await screen(PHONE, "light", "Indie Hack", (table) => table.go("Web")),
  ]);
  await save("laptop.webp", 12, SHARP, [await screen(LAPTOP, "light", "Indie Hack", attack)]);
  await save("players.webp", 24, SMALL, [
    await screen(PHONE, "light", "Indie Hack", (table) => table.sit("Wren")),
    await screen(PHONE, "light", "E9", (table) => table.sit("Ilvane")),
  ]);
  await save("live.webp", 24, SMALL, await atTheDoor());
  await save("adventure.webp", 12, SMALL, [await screen(LAPTOP, "light", "E9", enterDungeon)]);
  await save("web.webp", 12, SMALL, [await screen(LAPTOP, "light", "Indie Hack", (table) => table.go("Web"))]);
} finally {
  await browser.close();
  await server.stop();
  await broker.stop();
}
