// Several phones and one campaign: copies, links, merges and travelling characters.
import { inflateSync } from "node:zlib";
import { expect, test } from "./fixtures.js";
import { PHONE, Table } from "./table.js";

const note = (table, words) => table.add("New scene detail", words);
const named = (text, name) => JSON.parse(text).records.filter((record) => record.name === name && !record.removed);
const unpacked = (link) => inflateSync(Buffer.from(link.split("#/open/")[1], "base64url")).toString();

/** Another browser, at the welcome screen. */
async function stranger(newDevice, options = PHONE) {
  const table = new Table(await newDevice(options));
  await table.page.goto("./");
  return table;
}

async function join(newDevice, file) {
  const table = await stranger(newDevice);
  await table.choose(file);
  await table.tap("Open");
  await expect(table.status).toContainText("Saved");
  return table;
}

async function preview(table, file) {
  await table.go("More");
  await table.choose(file);
  await expect(table.button("Merge")).toBeVisible();
}

async function merge(table, file) {
  await preview(table, file);
  await table.tap("Merge");
}

async function sheet(table, name) {
  await table.go("Sheets");
  await table.page.getByRole("link", { name }).first().click();
  await expect(table.box("Name")).toHaveValue(name);
}

/** Shares something from More, and gives its file and its link. */
async function shared(table, what) {
  await table.go("More");
  await table.tap("Send…");
  await table.pick("What to share", what);
  const { text } = await table.download("Download the file");
  const link = await table.box("Link").inputValue();
  await table.tap("Close");
  return { text, link };
}

test("the GM's secrets are in no players' copy, character or link, and survive the copy's return", async ({ page, newDevice }) => {
  const gm = await Table.sample(page);
  await note(gm, "Zorgle behind the bell");
  await gm.tap("Zorgle behind the bell");
  await gm.tap("Secret");
  await gm.tap("Close");
  await sheet(gm, "Wren");
  await gm.add("Private note for the GM", "Zorgle is her father");
  const before = await gm.exported();
  expect(before.match(/Zorgle/g)).toHaveLength(2);

  const { text: copy } = await gm.download("Players' copy");
  const [players, wren] = [await shared(gm, "The campaign, for players"), await shared(gm, "Wren")];
  for (const bytes of [copy, players.text, unpacked(players.link), wren.text, unpacked(wren.link)]) {
    expect(bytes).toContain("Longbow");
    expect(bytes).not.toMatch(/Zorgle/);
  }

  const player = await join(newDevice, copy);
  await preview(gm, await player.exported());
  await expect(gm.dialog).toContainText("There is nothing new here");
  await gm.tap("Merge");
  expect(await gm.exported()).toBe(before);
});

test("a merge is told beforehand, keeps one of a wound noted twice, and is one undo step", async ({ page, newDevice }) => {
  const gm = await Table.sample(page);
  const player = await join(newDevice, await gm.exported());
  await gm.go("Scene");
  await note(gm, "The rope snaps");
  await note(player, "the rope snaps!");
  await note(player, "Bats pour out");
  await player.box("Scene title").fill("Under the bell");
  const [ours, theirs] = [await gm.exported(), await player.exported()];

  await preview(gm, theirs);
  await expect(gm.dialog).toContainText("New detail for Under the bell: Bats pour out.");
  await expect(gm.dialog).toContainText("The drowned belfry becomes “Under the bell”.");
  await expect(gm.dialog.getByRole("button", { name: /Keep one.*The rope snaps/ })).toHaveAttribute("aria-pressed", "true");
  await gm.audit();
  await gm.tap("Merge");
  await expect(page.getByRole("button", { name: /^the rope snaps/i })).toHaveCount(1);
  await gm.tap("Undo");
  await page.reload();
  expect(await gm.exported()).toBe(ours);

  // Each merges what the other had before either merged.
  await merge(player, ours);
  await merge(gm, theirs);
  await merge(gm, await player.exported());
  await expect(page.getByRole("button", { name: /^the rope snaps/i })).toHaveCount(1);
  expect(await gm.exported()).toBe(await player.exported());
});

test("a pair that is not a duplicate is kept whole, and a separate copy leaves the first alone", async ({ page, newDevice }) => {
  const gm = await Table.sample(page);
  const player = await join(newDevice, await gm.exported());
  await gm.go("Scene");
  for (const table of [gm, player]) await note(table, "A candle");
  const theirs = await player.exported();
  await preview(gm, theirs);
  await gm.tap(gm.dialog.getByRole("button", { name: /Keep one/ }));
  await gm.tap("Merge");
  await expect(gm.button("A candle")).toHaveCount(2);

  await preview(gm, theirs);
  await gm.tap("Keep as a separate copy");
  await expect(gm.button("A candle")).toHaveCount(1);
  const copy = JSON.parse(await gm.exported());
  expect(copy.id).not.toBe(JSON.parse(theirs).id);
  await gm.tap("Switch campaign");
  await gm.tap(page.getByRole("button", { name: /^The Salt Marches The Indie/ }));
  await expect(gm.button("A candle")).toHaveCount(2);
});

test("text that gives way in a merge can be read and restored after a reload", async ({ page, newDevice }) => {
  const gm = await Table.sample(page);
  const player = await join(newDevice, await gm.exported());
  for (const [table, words] of [[gm, "Owes the ferryman"], [player, "Afraid of bells"]]) {
    await sheet(table, "Wren");
    await table.box("Notes").fill(words);
  }
  await merge(gm, await player.exported());
  await page.reload();
  await gm.go("More");
  await gm.unfold("Replaced text");
  await expect(page.getByRole("listitem").filter({ hasText: "Owes the ferryman" })).toBeVisible();
  await gm.audit();
  await gm.tap("Restore Wren: notes");
  await expect(page.getByRole("listitem").filter({ hasText: "Afraid of bells" })).toBeVisible();
  await sheet(gm, "Wren");
  await expect(gm.box("Notes")).toHaveValue("Owes the ferryman");
});

test("four players and a GM merge in any order and end alike, with one clock a day wrong", async ({ page, newDevice }) => {
  const gm = await Table.sample(page);
  const start = await gm.exported();
  await gm.go("Scene");
  const seats = [gm];
  while (seats.length < 5) seats.push(await join(newDevice, start));
  await seats[2].page.clock.setFixedTime(Date.now() - 86_400_000);
  const files = [];
  for (const [place, seat] of seats.entries()) {
    await note(seat, `Omen ${place}`);
    await note(seat, "The bell cracks");
    await seat.box("Scene title").fill(`Title ${place}`);
    files.push(await seat.exported());
  }
  const ends = [];
  for (const [place, seat] of seats.entries()) {
    for (const step of place % 2 ? [3, 1, 4, 2] : [1, 2, 3, 4, 1]) await merge(seat, files[(place + step) % 5]);
    ends.push(await seat.exported());
  }
  expect(new Set(ends).size).toBe(1);
  for (const name of ["The bell cracks", "Omen 0", "Omen 1", "Omen 2", "Omen 3", "Omen 4"]) expect(named(ends[0], name)).toHaveLength(1);
  for (const place of seats.keys()) expect(ends[0]).toContain(`Title ${place}`);
});

test("a character joins another campaign with her Masters, and comes back with no twin", async ({ page, newDevice }) => {
  const home = await Table.sample(page);
  const { text } = await shared(home, "Wren");
  const { records } = JSON.parse(text);
  const master = records.find(({ id }) => id === records.find(({ kind }) => kind === "fealty").to);

  const away = await Table.fresh(await newDevice(PHONE), "Another shore");
  await merge(away, text);
  await away.box("Notes").fill("Sailed to another shore");
  const there = await away.exported();
  expect(named(there, master.name)).toHaveLength(1);
  expect(JSON.parse(there).records.filter(({ kind }) => kind === "character")).toHaveLength(1);

  await merge(home, (await shared(away, "Wren")).text);
  await expect(home.box("Notes")).toHaveValue("Sailed to another shore");
  const back = await home.exported();
  expect([named(back, "Wren"), named(back, "Oda")].map((found) => found.map(({ kind }) => kind))).toEqual([["character"], ["character"]]);
});

test("a link opens when followed, or when pasted with line breaks, and leaves the address", async ({ page, newDevice }) => {
  const gm = await Table.sample(page);
  const [wren, players] = [await shared(gm, "Wren"), await shared(gm, "The campaign, for players")];

  const player = new Table(await newDevice(PHONE));
  await player.page.goto(wren.link.replace(/.{40}$/, " $&"));
  await expect(player.dialog).toContainText("A character for The Indie Hack");
  expect(player.page.url()).not.toContain("open");
  await player.audit();
  await player.tap("Open");
  await expect(player.box("Name")).toHaveValue("Wren");
  await player.page.goto(players.link);
  await player.tap("Merge");
  await expect(player.page.getByRole("heading", { name: "The Salt Marches" })).toBeVisible();
  await expect(player.card("Oda")).toBeVisible();

  const installed = await stranger(newDevice);
  await installed.tap("Paste a link");
  const box = installed.box("A link, or the text of a file");
  await box.fill(players.link.slice(0, -30));
  await installed.tap("Read it");
  await expect(installed.page.getByRole("alert")).toContainText("cut short");
  await installed.audit();
  await box.fill(`  ${players.link.replace(/.{70}/g, "$& \n")}\n`);
  await installed.tap("Read it");
  await installed.tap("Open");
  await expect(installed.card("Oda")).toBeVisible();
});

test("the share sheet gets the file and the link, and short links have a QR code", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => {
    navigator.share = async ({ files, url }) => void (window.sent = url ?? (await files[0].text()));
  });
  const gm = await Table.sample(page);
  const file = JSON.parse(await gm.exported());
  await gm.choose(JSON.stringify({ ...file, records: [{ id: "00000000000000ab", kind: "character", name: "Tib" }] }));
  await gm.tap("Merge");
  await gm.go("More");
  await gm.unfold("Tallow on another phone");
  await expect(page.getByRole("img", { name: "QR code of this site’s address" })).toBeVisible();
  await gm.audit();

  await gm.tap("Send…");
  const code = gm.dialog.getByRole("img", { name: "QR code of the link" });
  await expect(gm.dialog).toContainText("too long for a QR code");
  await expect(code).toHaveCount(0);
  await gm.pick("What to share", "Tib");
  await expect(code.locator("path")).toHaveCount(1);
  await gm.audit();
  const link = await gm.box("Link").inputValue();
  await gm.tap("Send the file");
  await expect.poll(() => page.evaluate(() => window.sent)).toContain('"name": "Tib"');
  await gm.tap("Send the link");
  await expect.poll(() => page.evaluate(() => window.sent)).toBe(link);
  await gm.tap("Copy the link");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(link);
});
