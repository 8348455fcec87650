// An evening of E9 beyond the sword: travel, talk, traps and magic, each within its taps.
import { expect } from "./fixtures.js";
import { cue, test } from "./live.js";
import { Thumb } from "./reach.js";
import { PHONE, Table } from "./table.js";

const verdict = (table) => table.panel.getByRole("heading", { level: 3 });
const face = (table, name) => table.panel.getByRole("button", { name: new RegExp(`^${name}`) });

/** Taps each of some buttons, and fails if any needs scrolling to. */
const plays = (table, ...buttons) =>
  table.plays(buttons.length, async () => {
    for (const button of buttons) await table.tap(button);
  });

/** Enters real dice, each written as its sides and face: `"20:17 6:4"`. */
async function enter(table, dice) {
  for (const die of dice.split(" ")) await table.tap(`d${die.replace(":", " shows ")}`);
}

async function useRealDice(table) {
  for (const button of ["Dice tray", "I throw real dice", "Close"]) await table.tap(button);
}

test.use(PHONE);

test("travel, a parley, a trap and a fight with spells keep to their taps, with no scrolling", async ({ page }) => {
  await Table.sample(page, "E9");
  const table = new Thumb(page);

  await plays(table, "Ilvane: Cast", "Ember dart: Cast", face(table, "Wax penitent"), "Roll");
  await expect(verdict(table)).toHaveText(/^(Saved|\d+ damage)$/);
  await table.tap("Done");
  await plays(table, "Dagny: Cast", "Close the wound: Cast", face(table, "Brann"), "Roll");
  await expect(table.button("Brann: 15/15 HP")).toBeVisible();
  await table.tap("Done");

  await plays(table, "More for Soot goblin", "Soot goblin: Parley", "Roll");
  await expect(verdict(table)).toHaveText(/Hostile|Unfriendly|Indifferent|Friendly|Helpful/);
  await plays(table, "Start a relationship");
  await table.tap("Done");

  await table.tap("New scene");
  await plays(table, "Explore", "Travel", "Safe", "Travel a shift");
  await expect(verdict(table)).toHaveText("4 leagues");
  await expect(table.panel.getByRole("group", { name: "For the GM’s eyes only" })).toContainText("Survival");
  await plays(table, "Travel a shift");
  await table.tap("Done");

  await plays(table, "Explore", "Spring a trap", "Roll");
  await expect(table.panel.getByText(/(saves|fails): Blast/)).toHaveCount(4);
  await table.audit();

  await page.reload();
  await table.go("Journal");
  await expect(page.getByRole("main")).toContainText("The party travels 4 leagues in 4 hours.");
  await table.go("Web");
  await expect(page.getByRole("main")).toContainText("Soot goblin");
});

test("a player gives a spell an effect in words or by taps, and its duration runs out", async ({ page }) => {
  const table = await Table.sample(page, "E9");
  await useRealDice(table);
  await table.tap("Ilvane: Cast");
  await table.add("New spell", "Grit");
  await table.box("Description").fill("One foe saves against Doom or is blind for 2 rounds.");
  await expect(table.dialog).toContainText("One: save against Doom, or blind for 2 rounds.");
  await table.unfold("Choose its effect");
  await table.tap("Damage", table.dialog);
  await table.pick("Element", "Fire");
  await expect(table.dialog).toContainText("1d6 fire damage and blind for 2 rounds.");
  await table.audit();
  await table.tap("Close", table.dialog);
  await table.tap("Grit: Cast");
  await table.tap(face(table, "Wax penitent"));
  await expect(table.panel).toContainText("Nothing is prepared for it.");
  await table.audit();
  await enter(table, "20:12 6:6");
  await expect(table.card("Wax penitent")).toContainText("burning (1 round), blind (2 rounds)");
  await table.tap("Next round");
  await enter(table, "6:1");
  await expect(table.button("Wax penitent: 2/9 HP")).toBeVisible();
  await page.reload();
  await expect(table.card("Wax penitent")).toContainText("blind (1 round)");
  await table.tap("Next round");
  await expect(table.card("Wax penitent")).not.toContainText("blind");
});

test("Undo brings a throw back into view, a die at a time", async ({ page }) => {
  const table = await Table.sample(page, "E9");
  await useRealDice(table);
  await table.tap("Brann: Attack");
  await enter(table, "20:15 6:1");
  await table.tap("Done");
  await table.tap("Undo");
  await expect(table.panel).toContainText("Brann: damage (d6)");
});

test("a roll is applied afterwards, halved, and a monster's special is on its row", async ({ page }) => {
  const table = await Table.sample(page, "E9");
  await useRealDice(table);
  await table.tap("Dice tray");
  await table.add(/^Dice, such as/, "1d6+3");
  await enter(table, "6:4");
  for (const button of ["Apply this roll", face(table, "Tansy"), face(table, "Wax penitent"), "Halved", "Apply"]) await table.tap(button);
  await expect(table.button("Tansy: 6/9 HP")).toBeVisible();
  await expect(table.button("Wax penitent: 6/9 HP")).toBeVisible();

  await table.tap("Add foes");
  await table.tap(/^Salt basilisk Level/);
  await table.tap("Salt basilisk: Use gaze");
  await enter(table, "20:10");
  await expect(table.card("Brann")).toContainText("Helpless (6 turns)");
});

test("the rarer rules are in reach: locks, manoeuvres, rebuking, followers, bed rest and coming home", async ({ page }) => {
  const table = await Table.sample(page, "E9");
  await useRealDice(table);
  await table.tap("Explore");
  await table.audit();
  await table.tap("Pick a lock");
  await enter(table, "6:3");
  await expect(verdict(table)).toHaveText("The lock opens");

  await table.tap("Brann: Attack");
  await table.tap(face(table, "Wax penitent"));
  await table.unfold("Throw, charge, grab");
  await table.tap("Knock down");
  await enter(table, "20:15 20:2 6:1");
  await expect(table.card("Wax penitent")).toContainText("prone");

  await table.tap("Dagny: Cast");
  await table.tap("Dagny: Rebuke the unholy");
  await enter(table, "6:4");
  await expect(table.card("Wax penitent")).toContainText("panicked");

  await table.tap("Add people");
  await table.add("Someone new", "Hob");
  await table.tap("Close");
  await table.tap("Hob: Parley");
  await table.audit();
  await enter(table, "6:6 6:4 6:4");
  await table.tap("Talk on");
  await table.tap("Recruit");
  await table.tap(face(table, "Brann"));
  await enter(table, "6:1 6:5");
  await expect(table.card("Hob")).toContainText("Friendly · follows Brann");

  for (const button of ["Rest", "Count the days of bed rest", "Roll"]) await table.tap(button);
  await table.tap("New scene");
  await table.open("Brann");
  await table.tap("Follower: Hob");
  await table.tap("Hob: Pay");
  await expect(table.dialog).not.toContainText("owed");
  await table.tap("Close");

  await table.tap("Award experience (XP)");
  await table.unfold("End an adventure");
  await table.box("Wizards: circles of magic found, to beat 9").fill("10");
  await table.audit();
  await table.tap("Come home safely");
  await expect(table.button("Level up", table.card("Ilvane"))).toBeVisible();
});

test("at a live table a player casts, and throws their own save against the GM's trap", async ({ gather }) => {
  const { gm, players: [ilvane] } = await gather("E9", ["Ilvane"]);
  for (const button of ["Ilvane: Cast", "Ember dart: Cast", face(ilvane, "Wax penitent"), "Enter real dice"]) await ilvane.tap(button);
  await enter(ilvane, "20:1 6:1 6:2");
  await expect(gm.button("Wax penitent: 6/9 HP")).toBeVisible();
  await ilvane.tap("Done");

  for (const button of ["Explore", "Spring a trap", "Enter real dice"]) await gm.tap(button);
  await enter(gm, "6:2 20:20 20:20 20:20");
  await expect(verdict(gm)).toHaveText("1 has still to save");
  await expect(ilvane.panel.getByRole("heading", { name: "Ilvane: save against Blast" }).or(cue(ilvane, /save against Blast/))).toBeVisible();
  await enter(ilvane, "20:11");
  await expect(gm.button("Ilvane: 4/6 HP")).toBeVisible();
  await expect(verdict(gm)).toHaveText("Every save is thrown");
  for (const button of ["Done", "Explore", "Search"]) await ilvane.tap(button);
  await enter(ilvane, "6:6");
  await expect(verdict(ilvane)).toHaveText("Whatever is hidden is found");

  for (const button of ["Explore", "Travel", "Safe", "Travel a shift"]) await gm.tap(button);
  await enter(gm, "6:1");
  await expect(gm.panel).toContainText("The party is lost");
  await ilvane.go("Journal");
  await expect(ilvane.page.getByRole("main")).toContainText("The party travels 4 leagues");
  await expect(ilvane.page.getByRole("main")).not.toContainText("lost");
});
