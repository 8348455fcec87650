// Playing at a live table, through a real broker.
import { expect } from "./fixtures.js";
import { enter, fallen, owed } from "./indie-hack.js";
import { cue, inStep, presence, test } from "./live.js";
import { PHONE } from "./table.js";

test("three devices fight in The Indie Hack, with help from one phone and a detail from another", async ({ broker, gather }) => {
  const { gm, players: [wren, oda] } = await gather("Indie Hack", ["Wren", "Oda"]);
  await expect(presence(oda)).toContainText("Here: Wren, Oda");
  await wren.tap("Wren: Attack");
  await oda.within(1, () => oda.tap("Help", cue(oda, /^Wren attacks/)));
  await expect(oda.page.getByRole("img", { name: /^Your die shows/ })).toBeVisible();
  await expect(wren.button("Oda", wren.panel)).toHaveAttribute("aria-pressed", "true");
  await oda.audit();
  await oda.tap("Look");
  await oda.tap("Exploit an unnamed detail");
  await expect(wren.button(/^Light −1 for/)).toBeVisible();
  await oda.audit();
  await oda.box("How does Oda help?").fill("I kick it in");

  await enter(wren, 1, 6);
  await wren.within(1, () => wren.tap(/^Wren’s 1:/));
  await expect(oda.panel).toContainText("Light wins by");
  await oda.page.keyboard.type(" the knee");
  await expect(oda.box("How does Oda help?")).toHaveValue("I kick it in the knee");
  await oda.tap("Done");
  await expect(wren.panel).toContainText(/detail · the GM writes/);
  await expect(owed(wren)).toHaveCount(0);
  await gm.box("Write the detail").first().fill("A torn shoulder");
  await wren.audit();
  await gm.box("Write the detail").first().press("Enter");
  await expect(wren.card("Wren")).toContainText("A torn shoulder");
  await expect(fallen(gm, "Wren")).toHaveAccessibleName(await fallen(wren, "Wren").getAttribute("aria-label"));

  await wren.tap("Undo");
  await expect(wren.page.getByText("Not undone: someone else has built on that").first()).toBeVisible();

  // Two set up at once, and Undo takes back only one's own.
  await wren.tap("Done");
  await wren.tap("Wren: Attack");
  await oda.tap("Oda: Attack");
  await expect(cue(gm, /^Oda attacks/).or(gm.panel.getByText("the GM writes"))).toBeVisible();
  await oda.tap("Undo");
  await expect(wren.button("Roll")).toBeVisible();
  await expect(cue(oda, /^Wren attacks/)).toBeVisible();
  expect(Buffer.concat(broker.seen).toString("latin1")).not.toMatch(/Wren|shoulder/);
});

test("three devices fight in E9, and the GM calls for saves and sees them come in", async ({ gather }) => {
  const { gm, players: [brann, tansy] } = await gather("E9", ["Brann", "Tansy"]);
  for (const [player, name] of [[brann, "Brann"], [tansy, "Tansy"]]) {
    await player.tap(`${name}: Attack`);
    await player.tap(/^Wax penitent/, player.panel);
    await player.tap("Enter real dice");
  }
  await Promise.all([brann, tansy].map((player) => player.tap("d20 shows 17")));
  await Promise.all([brann.tap("d6 shows 1"), tansy.tap("d6 shows 4")]);
  // 1 + 2 and 4, each less 1 for armour.
  await expect(gm.button("Wax penitent: 4/9 HP")).toBeVisible();
  await expect(gm.page.locator(".landed")).toBeVisible();
  await tansy.tap("Undo");
  await expect(gm.button("Wax penitent: 7/9 HP")).toBeVisible();
  await tansy.tap("Cancel");

  await gm.tap("Call for a roll");
  await gm.tap("Dagny", gm.dialog);
  await gm.audit();
  await gm.tap("Doom", gm.dialog);
  const answers = gm.page.getByRole("region", { name: "Answers" });
  await expect(answers.locator(".portraits > button")).toHaveText(["BrannWaiting", "TansyWaiting", "IlvaneWaiting"]);
  await brann.within(1, () => brann.tap("d20 shows 20"));
  await tansy.tap("d20 shows 1");
  await expect(answers.locator(".portraits > button")).toHaveText([/^BrannS/, /^TansyFail/, "IlvaneWaiting"]);
  await gm.audit();
  await gm.tap(/^Ilvane/, answers);
  await gm.tap("Roll");
  await gm.tap("Done");
  await expect(answers).not.toContainText("Waiting");
  await gm.tap("End the call");
  await expect(answers).toHaveCount(0);
});

test("another's words never disturb a typist, and a secret reaches a phone only when it is revealed", async ({ gather }) => {
  const { gm, players: [wren] } = await gather("Indie Hack", ["Wren"]);
  const stored = async () => {
    await wren.go("More");
    return (await wren.download("Export campaign")).text;
  };
  for (const table of [gm, wren]) {
    await table.go("Sheets");
    await table.tap(table.page.getByRole("link", { name: "Wren" }));
  }
  await wren.box("Name").fill("Wren the");
  await expect(gm.box("Name")).toHaveValue("Wren the");
  await gm.box("Name").fill("Wrong");
  await gm.box("Name").blur();
  await gm.go("Scene");
  await gm.tap("Add foes");
  await gm.tap("Add hidden");
  await gm.add("New foe", "The Pale Auditor");
  await gm.tap("Close");
  await wren.page.keyboard.type(" Bold");
  await expect(wren.box("Name")).toHaveValue("Wren the Bold");
  await expect(gm.card("Wren the Bold")).toBeVisible();
  expect(await stored()).not.toContain("Auditor");
  await gm.tap("Hidden: reveal", gm.card("The Pale Auditor"));
  await wren.go("Scene");
  await expect(wren.card("The Pale Auditor")).toBeVisible();

  await wren.box("New scene detail").fill("A rope that");
  await gm.tap("New scene");
  await expect(wren.card("The Pale Auditor")).toHaveCount(0);
  await wren.page.keyboard.type(" frays");
  await expect(wren.box("New scene detail")).toHaveValue("A rope that frays");
  await wren.page.keyboard.press("Enter");
  await expect(wren.page.getByRole("region", { name: "Scene", exact: true })).not.toContainText("The drowned belfry");
});

test("a newcomer makes a character, and a TV only watches", async ({ newDevice, gather }) => {
  const { gm, players: [tv] } = await gather("E9", ["A screen that only watches"], { viewport: { width: 1280, height: 720 } });
  await gm.go("More");
  const link = await gm.box("Invitation link").inputValue();
  await gm.go("Scene");
  const phone = await newDevice(PHONE);
  await phone.goto(link);
  await phone.getByRole("button", { name: "Someone new" }).click();
  await gm.tap("Let in", cue(gm, "Someone new asks to join"));
  await phone.getByRole("textbox", { name: "Name", exact: true }).fill("Maud");
  await expect(presence(gm)).toContainText("Maud");
  await gm.tap("Brann: Attack");
  await gm.tap("Roll");
  await tv.page.reload();
  await inStep(tv);
  await expect(tv.page.getByRole("region", { name: "Last roll" })).toContainText("Brann");
  await expect(tv.page.locator("button, a, input, textarea")).toHaveText(["Leave"]);
  await tv.audit();
});

test("a blow that both noted in an outage is counted once, and the dying save on their own phones", async ({ broker, gather }) => {
  const { gm, players: [brann, tansy] } = await gather("E9", ["Brann", "Tansy"]);
  const hurt = async (table, from, amount) => {
    await table.tap(`Brann: ${from}/15 HP`);
    await table.tap(String(amount), table.dialog);
    await table.tap("Take damage");
  };
  await broker.stop();
  for (const table of [gm, brann]) await hurt(table, 12, 3);
  await brann.page.reload();
  await broker.start();
  await expect(gm.button("Brann: 6/15 HP")).toBeVisible();
  await gm.tap("Keep one", cue(gm, "Noted twice"));
  await expect(brann.button("Brann: 9/15 HP")).toBeVisible();

  await hurt(gm, 9, 9);
  await inStep(tansy);
  await gm.tap("Next round");
  await expect(brann.panel).toContainText("Brann needs Doom");
  await brann.tap("Close", brann.panel);
  await expect(brann.button("The dying still owe their saves")).toBeVisible();
  for (const table of [gm, tansy]) await expect(table.button("The dying still owe their saves")).toHaveCount(0);
});
