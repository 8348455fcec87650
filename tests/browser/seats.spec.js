// Whose a device is, and everyone's face.
import { expect, test } from "./fixtures.js";
import { PHONE, Table } from "./table.js";

const question = (table) => table.page.getByRole("group", { name: "Who are you?" });
const tabs = (table) => table.page.getByRole("navigation", { name: "Screens" }).getByRole("link");
const emblem = (within) => within.locator(".portrait use").first();

async function opened(newDevice, file) {
  const table = new Table(await newDevice(PHONE));
  await table.page.goto("./");
  await table.choose(file);
  await table.tap("Open");
  return table;
}

async function playersCopy(gm) {
  await gm.go("More");
  return (await gm.download("Players' copy")).text;
}

test("a players' copy asks who you are, blocks nothing, and then has none of the GM's controls", async ({ page, newDevice }) => {
  const gm = await Table.sample(page, "E9");
  await expect(question(gm)).toHaveCount(0);
  const player = await opened(newDevice, await playersCopy(gm));
  await expect(question(player).getByRole("button")).toHaveText([/We share/, "Brann", "Tansy", "Ilvane", "Dagny", "Someone new"]);
  await player.tap("Brann: Attack");
  await player.tap("Cancel");
  await player.audit();
  await player.tap("Tansy", question(player));
  await player.page.reload();

  await expect(player.page.getByRole("region", { name: "Your character" })).toContainText("Tansy");
  await expect(question(player)).toHaveCount(0);
  await expect(player.page.getByRole("article")).toHaveCount(3);
  await player.open("Soot goblin");
  for (const name of ["New scene", "Add foes", "Next round", "Next turn", "Encounter die", "Award experience (XP)", /^Soot goblin: (?!Parley)/]) {
    await expect(player.button(name)).toHaveCount(0);
  }
  await player.audit();
  await player.go("More");
  await expect(player.button("Send to the GM")).toBeVisible();
  await expect(player.page.getByRole("main")).not.toContainText(/Players' copy|Prepare an evening|Edit the hack|Hide secrets|Export hack/);
  await player.page.goto("./#/more/prep");
  await expect(player.page.getByText("This page is the GM’s")).toBeVisible();

  // Apart from the GM, a player can still keep up.
  await player.go("Scene");
  await player.tap("More for this scene");
  await player.tap("Next round");
  await player.tap("New scene");
  await expect(player.box("Scene title")).toHaveValue("Scene 3");
  await expect(player.page.getByRole("dialog")).toHaveCount(0);
  await player.tap("More for this scene");
  await player.tap("Add foes");
  await player.page.keyboard.press("Escape");
  await expect(player.page.getByRole("dialog")).toHaveCount(0);
});

test("foes' harm is in words until the GM shows numbers", async ({ page, newDevice }) => {
  const gm = await Table.sample(page, "E9");
  const player = await opened(newDevice, await playersCopy(gm));
  await player.tap("Brann", question(player));
  await player.tap("Wax penitent: unhurt");
  await player.tap("2");
  await expect(player.dialog).not.toContainText(/of 9|by hand/);
  await player.tap("Take damage");
  await expect(player.button("Wax penitent: hurt")).toBeVisible();
  await player.tap("Brann: Attack");
  for (const screen of ["Scene", "Journal"]) {
    await player.go(screen);
    expect(await player.page.getByRole("main").innerHTML()).not.toMatch(/7 of 9|7\/9|2 of 5|2\/5/);
  }

  await gm.tap("Seat: Shared");
  await gm.tap("Players see foes’ harm in numbers");
  await gm.tap("Close");
  await player.go("More");
  await player.choose(await playersCopy(gm));
  await expect(player.dialog).toContainText("Players see foes’ harm in numbers.");
  await player.tap("Merge");
  await expect(player.button("Wax penitent: 7/9 HP")).toBeVisible();
});

test("a player has two characters, makes a third, and their backup keeps their notes", async ({ page, newDevice }) => {
  const gm = await Table.sample(page);
  const player = await opened(newDevice, await playersCopy(gm));
  await player.tap("Pell", question(player));
  await expect(player.card("Bell ghoul")).toContainText("hurt");
  await player.sit("Oda");
  const mine = player.page.getByRole("region", { name: "Your character" });
  await player.tap("Oda", mine);
  await expect(player.button("Oda: Attack", mine)).toBeVisible();
  await player.tap("Wren");
  await expect(player.button("Wren: Attack")).toBeVisible();
  await player.audit();

  await player.go("Sheets");
  await expect(player.box("Name")).toHaveValue("Pell");
  await player.add("Note of my own", "The key is in my boot");
  await player.tap("New character");
  await player.box("Name").fill("Moth");
  await player.tap("Next");
  await player.page.reload();
  await expect(player.page.getByRole("heading", { name: "What are they good at?" })).toBeVisible();
  await player.tap("Finish");
  await player.go("Scene");
  await expect(player.button("Moth", mine)).toBeVisible();

  const restored = await opened(newDevice, await player.exported());
  await restored.tap("Pell", question(restored));
  await restored.go("Sheets");
  await expect(restored.box("Private note")).toHaveValue("The key is in my boot");
});

test("the GM has Prep among the screens and Hide secrets in the header, in this campaign alone", async ({ newDevice }) => {
  const page = await newDevice({ viewport: { width: 320, height: 640 } });
  const table = await Table.sample(page);
  await expect(tabs(table)).toHaveText(["Scene", "Sheets", "Web", "Journal", "More"]);
  await table.sit("GM");
  await page.reload();
  await expect(tabs(table)).toHaveText(["Scene", "Sheets", "Web", "Journal", "Prep", "More"]);
  await table.go("Prep");
  await expect(table.box("Plan")).toHaveValue("Abbot Sile calls his brothers home");
  await table.audit();
  await table.tap("Hide secrets", page.getByRole("banner"));
  await expect(table.box("Plan")).toHaveCount(0);
  await table.audit();
  await page.goto("./#/welcome");
  await table.tap("Try the E9 sample");
  await expect(table.button("Seat: Shared")).toBeVisible();
});

test("a player's seat on the GM's own device shows no secret", async ({ page }) => {
  const table = await Table.sample(page);
  await table.go("Sheets");
  await table.add("Private note for the GM", "Zorgle is her father");
  await table.sit("Wren");
  await table.add("Note of my own", "Who is my father?");
  await expect(table.box("Private note")).toHaveValue("Who is my father?");
  await table.sit("GM");
  await expect(table.box("Private note")).toHaveCount(2);
});

test("a face is chosen from a searchable set, and goes wherever its owner does", async ({ page, newDevice }) => {
  const table = await Table.sample(page);
  await table.go("Sheets");
  await table.tap("Face of Wren");
  const emblems = page.getByRole("group", { name: "Emblem" }).getByRole("button");
  await expect.poll(() => emblems.count()).toBeGreaterThanOrEqual(150);
  await table.box("Find an emblem").fill("hourgl");
  await expect(emblems).toHaveCount(1);
  await table.tap("Hourglass");
  await table.tap("Crimson");
  await table.tap("Close");

  const player = await opened(newDevice, await playersCopy(table));
  await expect(emblem(player.card("Wren"))).toHaveAttribute("href", "#emblem-hourglass");
  await expect(player.card("Wren").locator(".portrait")).toHaveCSS("background-color", "rgb(160, 36, 63)");
  await player.tap("Wren: Attack");
  await player.tap("Roll");
  await expect(emblem(player.panel)).toHaveAttribute("href", "#emblem-hourglass");
});

test("a pack names the emblem of a class", async ({ page }) => {
  const table = await Table.sample(page);
  await page.goto("./#/more/hack");
  for (const tap of ["Veteran", "Face of Veteran", "Campfire"]) await table.tap(tap);
  await page.keyboard.press("Escape");
  await page.keyboard.press("Escape");
  expect(JSON.parse((await table.download("Export hack")).text).classes[0]).toMatchObject({ name: "Veteran", emblem: "campfire" });
  await table.go("Scene");
  await expect(emblem(table.card("Oda"))).toHaveAttribute("href", "#emblem-campfire");
});

test("a player's note bears their face, and one just for them goes to their sheet", async ({ page, newDevice }) => {
  const player = await opened(newDevice, await playersCopy(await Table.sample(page)));
  await player.tap("Wren", question(player));
  await expect(player.button("Rest")).toHaveCount(0);
  for (const [words, isOwn] of [["The rope is frayed", false], ["I cut it", true]]) {
    await player.tap("Note");
    if (isOwn) await player.tap("Just for me");
    await player.add(/^Note on/, words, player.dialog);
  }
  await player.go("Journal");
  await expect(emblem(player.page.getByRole("listitem").filter({ hasText: "The rope is frayed" }))).toHaveAttribute("href", "#emblem-bowman");
  await expect(player.page.getByText("I cut it")).toHaveCount(0);
  await player.go("Sheets");
  await expect(player.box("Private note")).toHaveValue("I cut it");
});

for (const [room, viewport, text] of [["200% text", PHONE.viewport, "200%"], ["a small phone", { width: 320, height: 568 }, "100%"]]) {
  test(`a player's own character leaves room for the foes on ${room}`, async ({ newDevice }) => {
    const table = await Table.sample(await newDevice({ ...PHONE, viewport }), "E9");
    await table.sit("Tansy");
    await table.page.addStyleTag({ content: `html { font-size: ${text} }` });
    await table.tap("Wax penitent: unhurt");
    await expect(table.button("Take damage")).toBeVisible();
    await expect(table.button("Heal")).toHaveCount(0);
    await table.tap("Close");
    await table.tap("More for this scene");
    await table.tap("Add foes");
    await expect(table.dialog).not.toContainText("bestiary");
  });
}

test("on its side, a phone shows a player's character first, and Roll beside the real dice", async ({ newDevice }) => {
  const table = await Table.sample(await newDevice({ ...PHONE, viewport: { width: 640, height: 360 } }), "E9");
  await table.sit("Brann");
  await expect(table.button("Brann: Attack")).toBeInViewport();
  await table.tap("Brann: Attack");
  await table.tap("Enter real dice");
  for (const name of ["d20 shows 1", "d20 shows 20", "Roll"]) await expect(table.button(name)).toBeInViewport({ ratio: 0.9 });
});
