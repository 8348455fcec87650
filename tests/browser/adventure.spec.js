// Pasting a dungeon, and running it.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { enterKiln, KILN, paste, SECRETS } from "./adventure.js";
import { expect } from "./fixtures.js";
import { goLive, inStep, knock, test } from "./live.js";
import { Thumb } from "./reach.js";
import { LAPTOP, PHONE, Table } from "./table.js";

const rows = (table) => table.page.getByRole("table", { name: "Places found" }).locator("tbody tr");
const places = (table) => table.page.getByRole("list", { name: "Places" }).getByRole("button");

test("a GM's phone runs an evening in a pasted dungeon, and a live phone sees no secret", async ({ newDevice, broker }) => {
  const page = await newDevice(PHONE);
  await Table.sample(page, "E9");
  const gm = new Thumb(page);
  await gm.sit("GM");
  await enterKiln(gm);
  const brann = await knock(await newDevice(PHONE), await goLive(gm), "Brann");
  await gm.tap("Let in");
  await inStep(brann);
  await gm.go("Scene");
  await expect(page.getByText('<img src="https://example.org/x.png">')).toBeVisible();
  await gm.audit();

  await gm.plays(1, () => gm.tap("Roll Wanderers"));
  await expect(gm.panel).toContainText(/[12] clay hounds, hunting by smell/);
  await gm.plays(1, () => gm.tap(/^Go to 2 The drying shed/));
  await expect(brann.card("Shard imps")).toBeVisible();
  await gm.tap("Shard imps 1: 5/5 HP");
  await gm.tap("3", gm.dialog);
  await gm.tap("Take damage");

  await gm.tap("2d6");
  await gm.tap("Done");
  await gm.tap("save against Blast");
  await gm.tap("Brann", gm.dialog);
  await gm.tap("Roll");
  await brann.tap("Roll");
  await expect(gm.panel).toContainText("Every save is thrown");
  await gm.tap("Done");
  await gm.unfold("To be found: 2");
  await gm.within(1, () => gm.tap("Split"));
  await gm.tap("Show the players");
  await brann.within(1, () => brann.tap("Brann takes it"));
  await expect(page.getByText("To be found")).toHaveCount(0);

  await gm.tap(/^Go to 1 The yard/);
  await expect(gm.card("Shard imps")).toHaveCount(0);
  await page.reload();
  await gm.tap(/^Go to 2 The drying shed/);
  await expect(gm.button("Shard imps 1: 2/5 HP")).toBeVisible();
  await expect(brann.card("Shard imps")).toBeVisible();

  await brann.tap("Places");
  await expect(places(brann)).toHaveText(["1 The yard seen", "2 The drying shed here"]);
  await brann.audit();
  await brann.tap("Close");
  const held = await brann.exported();
  expect(held).toContain("Broken pots crunch underfoot");
  expect(held).not.toMatch(SECRETS);
  expect(Buffer.concat(broker.seen).toString("latin1")).not.toMatch(/Broken pots/);

  await gm.go("Journal");
  await gm.tap("End the evening");
  await expect(gm.dialog).toContainText("The party splits 143 coins: 35 each, and 3 to its purse.");
  await expect(gm.dialog).toContainText("Brann takes Glazed urn, worth 60.");
});

test("the preview can be corrected, split and joined, and the whole paste is one undo", async ({ newDevice }) => {
  const table = await Table.sample(await newDevice({ ...PHONE, viewport: { width: 320, height: 640 } }), "E9");
  await paste(table, `${KILN}\nThe flue\n\nIt is full of bats.`);
  await expect(table.page.getByRole("table", { name: "Places found" }).getByRole("columnheader")).toHaveText([/Key/, /Name/, /Guessed/, /./]);
  await expect(rows(table)).toHaveCount(3);
  await expect(rows(table).nth(1)).toContainText("2 × Shard imps · 143 gold pieces · Glazed urn, worth 60");
  await table.audit();

  await table.tap("Change 3 The firebox");
  await table.tap("Strike out Clay hound");
  await table.audit();
  await table.tap(table.button("Start a new place here").first());
  await expect(rows(table)).toHaveCount(4);
  await table.tap(rows(table).last().getByRole("button"));
  await table.box("Key").fill("4");
  await table.box("Name").fill("Bat flue");
  await table.tap("Close", table.dialog);
  await table.tap("Change 2 The drying shed");
  await table.tap("Join to the place before");
  await table.tap("Add to the campaign");
  await expect(places(table)).toHaveText(["1 The yard", "3 The firebox", "4 Bat flue"]);
  await table.audit();
  await table.tap("Undo");
  await expect(places(table)).toHaveCount(0);

  await table.tap("Paste an adventure");
  const choose = (buffer) => table.page.getByLabel("Adventure file").setInputFiles({ name: "kiln.md", mimeType: "text/plain", buffer });
  await choose(Buffer.from("x".repeat(2 ** 20 + 1)));
  await expect(table.dialog.getByRole("alert").filter({ hasText: "at most 1 MB" })).toBeVisible();
  await choose(Buffer.from("{\\rtf1 The kiln}"));
  await expect(table.dialog.getByRole("alert").filter({ hasText: "rich text" })).toBeVisible();
  await choose(Buffer.from("## 1. Vault\nA jar holds 1.400 gp."));
  await expect(rows(table)).toContainText("“1.400 gp” is read as 1400 gold pieces.");
  await choose(Buffer.from(`\ufeff${KILN.replaceAll("\n", "\r\n")}`, "utf16le"));
  await expect(rows(table)).toHaveCount(3);
});

test("on a laptop the text is alive, any place can be read from the map, and wanderers come by the clock", async ({ newDevice }) => {
  const gm = await Table.sample(await newDevice(LAPTOP), "E9");
  await enterKiln(gm);
  await gm.tap("3 The firebox", gm.page.getByRole("group", { name: "Map", exact: true }));
  await expect(gm.dialog).toContainText("The potter sleeps in the ash");
  await gm.audit();
  await gm.tap("Close");
  await gm.tap("#2");
  await gm.tap("2d6", gm.dialog);
  await expect(gm.panel).toContainText("2d6");
  await expect(gm.box("Scene title")).toHaveValue("The yard");

  await gm.tap(/^Go to 2/);
  await gm.within(3, async () => {
    await gm.tap("save against Blast");
    await gm.tap("Everyone");
    await expect(gm.panel).toContainText("Save against Blast, or 2d6 damage.");
    await gm.tap("Roll");
  });
  await expect(gm.panel.getByText(/(saves|fails): Blast/)).toHaveCount(4);
  await gm.tap("Done");
  await gm.audit();

  // The sample is on turn 7.
  await gm.tap("Impossible");
  await gm.tap("Next turn");
  await expect(gm.panel).toContainText("Something is here");
  await gm.tap(/clay hounds$/, gm.panel);
  await expect(gm.card("Clay hound")).toBeVisible();
});

test("two hundred places can be searched, the introduction read, and a new scene leads back", async ({ newDevice }) => {
  const gm = await Table.sample(await newDevice(PHONE), "E9");
  const cell = (key) => `## ${key}. ${key === 137 ? "Heron roost" : "Cell"}\n\nBare walls.\n`;
  const cells = Array.from({ length: 200 }, (_, at) => cell(at + 1));
  await paste(gm, `# The long gaol\n\nThe warders are gone.\n\n${cells.join("\n")}`);
  await gm.tap("Add to the campaign");
  await expect(places(gm)).toHaveCount(200);
  await gm.box("Find a place").fill("walrus");
  await expect(gm.page.getByText("No place has those words.")).toBeVisible();
  await gm.box("Find a place").fill("heron");
  await expect(places(gm)).toHaveText(["137 Heron roost"]);
  await gm.tap(places(gm));
  await gm.tap("Go here");

  await gm.tap("Places");
  await gm.tap("Read the introduction");
  await expect(gm.dialog).toContainText("The warders are gone.");
  await gm.tap("Close", gm.dialog);
  await expect(gm.page.getByText("The warders are gone.")).toHaveCount(0);
  await gm.tap("Close");
  await gm.tap("New scene");
  await gm.tap("Back to 137 Heron roost");
  await expect(gm.box("Scene title")).toHaveValue("Heron roost");
});

test("the party's purse keeps finds through a reload, and they are sold and split", async ({ newDevice }) => {
  const gm = await Table.sample(await newDevice(LAPTOP), "E9");
  await enterKiln(gm);
  await gm.tap(/^Go to 2/);
  for (const left of [1, 0]) {
    await gm.tap(gm.button("To the party’s purse").first());
    await expect(gm.button("To the party’s purse")).toHaveCount(left);
  }
  await gm.go("Sheets");
  await gm.page.reload();
  const before = Number(await gm.box("Coins").inputValue());
  await gm.tap("The party’s purse: 143");
  await gm.tap("Sell for 60", gm.dialog);
  await expect(gm.box("In the purse")).toHaveValue("203");
  await gm.tap("Split it");
  await expect(gm.box("In the purse")).toHaveValue("3");
  await gm.tap("Close");
  await expect(gm.box("Coins")).toHaveValue(String(before + 50));
});

test("The Indie Hack has places written by hand, tables, the dice tray and a shop", async ({ newDevice }) => {
  const gm = await Table.sample(await newDevice(LAPTOP));
  await gm.page.goto("./#/more/prep");
  await gm.add("New place", "Crypt");
  await gm.add("New place", "Bell loft");
  await gm.box("The GM’s text").fill("Whoever rings must save against Tough. Then roll on [Omens].");
  await gm.pick("Add a way out", "1 Crypt");
  await gm.pick("Add a known foe", "Bell ghoul");
  await gm.add("New find", "40 coins");
  await gm.audit();
  await gm.add("New table", "Omens");
  await gm.box("Rows").fill("1-2 Crows\n4 Frost");
  await expect(gm.dialog.locator(".warning")).toContainText("3");
  await gm.box("Rows").fill("1-4 Crows");
  await gm.audit();
  await gm.tap("Close");
  await gm.tap("Go here");
  await expect(gm.card("Bell ghoul")).toBeVisible();
  await gm.tap("[Omens]");
  await expect(gm.panel).toContainText(/Omens, \d on d4.*Crows/);
  await gm.tap("save against Tough");
  await gm.tap("Wren", gm.dialog);
  await expect(gm.button("Roll", gm.panel)).toBeVisible();
  await gm.tap("Cancel");

  await gm.tap("Dice tray");
  await gm.add("Dice, such as 2d6+1", "3d1+2");
  await expect(gm.panel).toContainText("5 on 3d1+2");
  await gm.tap("Dice tray");
  await gm.tap("Roll Yes or no 2d6");
  await expect(gm.panel).toContainText(/Yes or no, \d+ on 2d6/);

  await gm.tap("Wren takes it");
  await gm.go("Sheets");
  await gm.tap("Buy…");
  await gm.tap("Sword 15 coins");
  await gm.tap("Plate 220 coins");
  await expect(gm.dialog.getByRole("alert")).toContainText("Wren has 25");
  await gm.audit();
  await gm.tap("Close");
  await gm.tap(/^Sword/);
  await gm.tap("Sell for 15");
  await expect(gm.box("Coins")).toHaveValue("40");
});

test("the bundled adventure is exported, published beside the site and added to another campaign", async ({ page, newDevice, server, siteCopy }) => {
  const author = await Table.sample(page, "E9");
  await page.goto("./#/more/prep");
  await author.tap("Add The Chandlers’ Deep");
  await expect(places(author)).toHaveCount(12);
  const file = await author.download("Export the adventure");
  mkdirSync(join(siteCopy, "table"), { recursive: true });
  writeFileSync(join(siteCopy, "table", file.name), file.text);
  writeFileSync(join(siteCopy, "table", "index.txt"), file.name);
  server.serve(siteCopy);

  const gm = await Table.fresh(await newDevice(PHONE), "Tuesdays", /Handbook/);
  await gm.go("More");
  await gm.tap(/^The Chandlers’ Deep/);
  await expect(gm.dialog).toContainText("12 places, 6 foes and 2 tables");
  await gm.tap("Add to the campaign");
  await gm.tap("4 The rendering vats");
  await gm.tap("Go here");
  await expect(gm.button(/^Soot goblin \d: /)).toHaveCount(3);
});
