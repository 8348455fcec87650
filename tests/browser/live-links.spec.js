// Joining a live table, losing it and finding it again.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../engines/installed.js";
import { Film } from "../live/camera.js";
import { expect } from "./fixtures.js";
import { cue, goLive, inStep, invitation, knock, presence, test, withoutWebRtc } from "./live.js";
import { LAPTOP, PHONE, Table } from "./table.js";

const writes = (table, words) => table.add("New scene detail", words);
const reads = (table, words) => expect(table.page.getByRole("region", { name: "Scene", exact: true })).toContainText(words);

test("nothing is contacted until Go live, one link lets a phone in, and next week is one tap each", async ({ page, newDevice, broker }) => {
  const sockets = [];
  page.on("websocket", (socket) => sockets.push(socket.url()));
  const gm = await Table.sample(page);
  await gm.go("More");
  expect(sockets).toEqual([]);
  await gm.tap("Go live");
  const link = await invitation(gm);
  expect(link.length).toBeLessThan(160);
  const phone = await newDevice({ ...PHONE, viewport: { width: 320, height: 640 } });
  await phone.goto(link);
  await expect(phone.getByRole("group", { name: "Who are you?" })).toBeVisible();
  expect(phone.url()).not.toContain("join");
  await phone.reload();
  const wren = new Table(phone);
  await expect(wren.button("Wren")).toBeVisible();
  await wren.audit();
  await wren.tap("Wren");
  await expect(page.getByRole("group", { name: "Wren asks to join" })).toContainText(await phone.locator(".door-code").innerText());
  await gm.audit();
  await gm.tap("Let in");
  await expect(phone.getByRole("region", { name: "Your character" })).toContainText("Wren");
  await inStep(gm, wren);
  await wren.audit();
  expect(sockets).toEqual([broker.url]);

  await gm.go("Journal");
  await gm.tap("End the evening");
  await gm.tap("Close");
  await wren.tap("Read the recap");
  await expect(wren.dialog).toContainText("The drowned belfry");
  await wren.tap("Close");
  await gm.go("More");
  await gm.tap("End the live table");
  await expect(cue(wren, "The live table")).toContainText("The GM has ended the live table");
  await wren.tap("Dismiss", cue(wren, "The live table"));
  await wren.go("More");
  await wren.go("Scene");
  expect(await cue(wren, "The live table").count()).toBe(0);
  await expect(gm.button("Go live")).toBeVisible();
  await gm.go("Scene");
  await writes(gm, "A week of rain");
  for (const table of [gm, wren]) {
    await table.page.reload();
    await expect(table.button("Rejoin")).toBeVisible();
    await expect(presence(table)).toHaveCount(0);
  }
  await wren.audit();
  for (const table of [wren, gm]) await table.within(1, () => table.tap("Rejoin"));
  await reads(wren, "A week of rain");

  // No key is in any file.
  const { identity } = JSON.parse(await page.evaluate(() => Object.entries(localStorage).find(([key]) => key.startsWith("tallow:key:"))[1]));
  await page.evaluate(() => window.tallowCrashed("test"));
  const { text } = await gm.download("Download stored data");
  expect(text).toContain("tallow:2:");
  expect(text).not.toContain(identity.private.join(","));
});

test("play goes on while the broker restarts, a phone reloads and the GM's device is away", async ({ page, broker, gather }) => {
  const { gm, players: [wren, oda] } = await gather("Indie Hack", ["Wren", "Oda"]);
  await broker.stop();
  await writes(wren, "A cracked bell");
  await writes(gm, "Rising water");
  await expect(cue(wren, "The live table")).toContainText("No relay answers (127.0.0.1)");
  await wren.page.reload();
  await broker.start();
  for (const table of [gm, wren, oda]) for (const words of ["A cracked bell", "Rising water"]) await reads(table, words);

  const site = page.url();
  await page.goto("about:blank");
  await writes(oda, "A snuffed lamp");
  await expect(presence(oda)).toContainText("GM away");
  await page.goto(site);
  await inStep(gm, wren, oda);
  await reads(wren, "A snuffed lamp");
  await expect(gm.button("A cracked bell")).toHaveCount(1);
});

test("a removed player gets no more, their link is void, and the rest stay in", async ({ gather }) => {
  const { gm, players: [wren, oda], link } = await gather("Indie Hack", ["Wren", "Oda"]);
  await gm.go("More");
  await gm.tap("Remove Oda");
  await gm.tap("Remove from the table");
  await expect(cue(oda, "The live table")).toContainText("The GM has removed this device");
  await expect(gm.box("Invitation link")).not.toHaveValue(link);
  const renewed = await invitation(gm);
  await gm.go("Scene");
  await writes(gm, "After Oda left");
  await wren.page.reload();
  await reads(wren, "After Oda left");
  await oda.page.goto(link);
  await expect(oda.dialog).toContainText("Ask for the new one");
  expect(await oda.page.evaluate(() => JSON.stringify(localStorage))).not.toContain("After Oda left");

  // Invited again, she keeps her one copy of the campaign.
  await knock(oda.page, renewed, "Oda");
  await gm.tap("Let in");
  await reads(oda, "After Oda left");
  expect(await oda.page.evaluate(() => new Set(Object.keys(localStorage).flatMap((key) => /^tallow:2:(\w+)/.exec(key)?.[1] ?? [])).size)).toBe(1);
});

test("a table that joined online plays on when the internet goes, until a reload needs a scan", async ({ newDevice, broker }) => {
  // With leave to use the camera, a browser names its addresses, and so needs no multicast.
  const [laptop, phone] = await Promise.all([LAPTOP, PHONE].map((size) => newDevice({ ...size, permissions: ["camera"] })));
  const gm = await Table.sample(laptop);
  const wren = await knock(phone, await goLive(gm), "Wren");
  await gm.tap("Let in");
  await gm.unfold("Relays");
  await expect(laptop.getByText("Direct links on this network: 1")).toBeVisible();
  await broker.stop();
  await gm.go("Scene");
  await writes(wren, "No signal");
  await reads(gm, "No signal");
  await phone.reload();
  await expect(cue(wren, "The live table")).toContainText("scan the GM’s code for this room");
});

test("with no broker at all, two devices scan each other, and after a reload paste codes", async ({ server, baseURL, problems, scratch }) => {
  const sockets = [];
  const [gm, wren] = await Promise.all(["gm", "wren"].map(async (name) => {
    const film = new Film(join(scratch, `${name}.y4m`));
    const browser = await chromium.launch({ ...chromiumOptions, args: [...chromiumOptions.args, ...film.args] });
    const page = await problems.watch(await browser.newContext({ ...PHONE, baseURL, permissions: ["camera"] })).newPage();
    page.on("websocket", (socket) => sockets.push(socket.url()));
    await page.goto("./");
    await expect(page.locator("html")).toHaveAttribute("data-offline", "ready");
    return Object.assign(new Table(page), { film, browser });
  }));
  await server.stop();
  await gm.tap("Try the Indie Hack sample");
  await gm.go("More");
  await gm.tap("Go live");
  await expect(gm.dialog).toContainText(/test.mosquitto.org, run by the Eclipse Mosquitto project.*internet addresses/);
  await gm.tap("This room only");
  await gm.tap("Add a phone in this room");
  await wren.tap("Join a table");
  await wren.film.show(gm.page.getByRole("img", { name: "QR code for this room" }));
  await gm.audit();
  await gm.film.show(wren.page.getByRole("img", { name: "QR code of the reply" }));
  await wren.tap("Wren");
  await gm.tap("Let in");
  await inStep(gm, wren);

  await wren.page.reload();
  await writes(wren, "Written alone");
  await expect(presence(wren)).toContainText("Scan again");
  for (const table of [gm, wren]) await table.page.evaluate(() => (navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("", "NotFoundError"))));
  await gm.tap("Add a phone in this room");
  await wren.tap("Scan again", cue(wren, "The live table"));
  await expect(wren.dialog).toContainText("There is no camera");
  await wren.add("Or paste the invitation", "https://example.org/");
  await expect(wren.dialog).toContainText("This is no invitation");
  await wren.add("Or paste the invitation", await gm.box("Code for this room").inputValue());
  await gm.add("Or paste their reply", await wren.box("Reply").inputValue());
  await inStep(gm, wren);
  await gm.go("Scene");
  await reads(gm, "Written alone");
  expect(sockets).toEqual([]);
  await Promise.all([gm, wren].map(({ browser }) => browser.close()));
});

test("one tab speaks for a device, and passes on what another does", async ({ context, gather }) => {
  const { gm, players: [wren] } = await gather("Indie Hack", ["Wren"]);
  const second = new Table(await context.newPage());
  await second.page.goto("./");
  await expect(presence(second)).toContainText("Live in another tab");
  await writes(second, "From the second tab");
  await reads(wren, "From the second tab");
  await second.go("More");
  await second.tap("Use this tab");
  await expect(presence(gm)).toContainText("Live in another tab");
  await inStep(second);
  await second.page.close();
  await inStep(gm);
});

test("the GM's own relays replace the site's, and a bad address or another release is named", async ({ page, server, siteCopy, newDevice, broker }) => {
  server.relays = ["http://127.0.0.1/"];
  await withoutWebRtc(page);
  const gm = await Table.sample(page);
  await gm.go("More");
  await gm.tap("Go live");
  await expect(page.getByRole("alert")).toContainText("“http://127.0.0.1/” is no relay’s address");
  await gm.unfold("Relays");
  await gm.box("Your own relays").fill(broker.url);
  await gm.tap("Go live");
  const link = await invitation(gm);

  const home = join(siteCopy, "index.html");
  writeFileSync(home, readFileSync(home, "utf8").replace(/(tallow-build" content=")\w+/, "$1other"));
  server.serve(siteCopy);
  const phone = await newDevice({ ...PHONE, serviceWorkers: "block" });
  await phone.goto(link.slice(0, -9));
  await expect(phone.getByRole("alert")).toContainText("damaged or cut short");
  const wren = await knock(phone, link, "Wren");
  await gm.tap("Let in");
  await expect(cue(wren, "The live table")).toContainText("different release");
  await expect(page.getByRole("list", { name: "At the table" })).toContainText("different release");
});
