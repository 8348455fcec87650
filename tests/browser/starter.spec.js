// A first evening of The Indie Hack, from the welcome to the inn.
import { expect, test } from "./fixtures.js";
import { enter, owed, suggest } from "./indie-hack.js";
import { PHONE, Table } from "./table.js";

test.use(PHONE);

const STARTERS = [
  { pack: /Fantasy/, classes: [/^Veteran/, /^Scoundrel/], host: "Abbess Orla", captive: "Novice Fen", foes: ["The Chandler", "Wax sister"] },
  { pack: /Modern/, classes: [/^Soldier/, /^Detective/], host: "Marta Voss", captive: "Danny Okoro", foes: ["The Foreman", "Hired hand"] },
];

const tips = (table) => table.page.getByRole("note", { name: "Tip" });

/** Opens a starter with a ready-made character of each class, and gives their names. */
async function begin(table, { pack, classes }) {
  await table.page.goto("./");
  await table.tap("New campaign");
  await table.tap(pack);
  await table.tap(/^Open on a starter/);
  await expect(table.button("Ready-made")).toBeInViewport();
  await table.tap("Ready-made");
  for (const name of classes) await table.tap(name, table.dialog);
  await table.tap("Close");
  return table.page.getByRole("region", { name: "Party" }).getByRole("heading", { level: 3 }).allInnerTexts();
}

/** Fills all that a roll owes, a tap each. */
async function fill(table) {
  await expect(owed(table).first()).toBeVisible();
  for (let left = await owed(table).count(); left > 0; left -= 1) {
    await suggest(table);
    await expect(owed(table)).toHaveCount(left - 1);
  }
}

for (const starter of STARTERS) {
  test(`${starter.host}'s starter is played through by taps alone, and teaches each rule once`, async ({ page }) => {
    test.slow();
    const table = new Table(page);
    const [first, second] = await begin(table, starter);
    expect(table.taps).toBe(7);
    await table.audit();

    await table.within(2, async () => {
      await table.tap(new RegExp(`^${first}: Clever`));
      await expect(page.getByRole("heading", { name: new RegExp(`talks to .?${starter.host}`) })).toBeVisible();
      await expect(tips(table)).toHaveText([/Talk is rolled like anything else/]);
      await table.audit();
      await table.tap("Roll");
    });
    await fill(table);
    await expect(tips(table)).toHaveText([/make it a relationship/]);
    await table.tap(table.button("Make it a relationship").first());
    await table.tap(new RegExp(`^${second}: Clever`));
    await expect(tips(table)).toHaveText([/Tap a detail that bears on this roll/]);
    await table.tap("Roll");
    await fill(table);

    await table.within(1, () => table.tap(/^Go to 2/));
    await table.within(2, async () => {
      await table.tap("Precise save");
      await table.tap(first, table.dialog);
    });
    await expect(tips(table)).toHaveText([/A save is your answer to danger/, /can lend a Dark Die/]);
    // No score of a new character's can close a gap of five.
    await enter(table, 1, 6);
    await expect(tips(table).first()).toContainText("Each wound fills a pip of Fallen");
    await fill(table);

    await table.within(1, () => table.tap(/^Go to 3/));
    for (const foe of starter.foes) {
      for (let turn = 0; !(await table.card(foe).innerText()).includes("Has fallen"); turn += 1) {
        await table.within(3, async () => {
          await table.tap(`${turn % 2 ? second : first}: Attack`);
          await enter(table, 6, 1);
        });
        await fill(table);
      }
    }

    await table.tap("Add people");
    await table.tap(new RegExp(`^${starter.captive}`), table.dialog);
    await table.tap("Close");
    await table.within(3, async () => {
      await table.tap("Rest");
      await expect(table.dialog).toContainText("Rest turns wounds into scars");
      await table.tap("Rest at an inn");
      await expect(page.getByRole("dialog", { name: "New scars" })).toBeVisible();
      await table.tap("Close");
    });
    test.info().annotations.push({ type: "taps", description: String(table.taps) });
    // The most is with five blows that each land one wound and owe a second detail.
    expect(table.taps).toBeLessThanOrEqual(56);
  });
}

test("a tip can be dismissed for good, and a player's seat has the tips and not the GM's text", async ({ page }) => {
  const table = new Table(page);
  const [name] = await begin(table, STARTERS[0]);
  await expect(page.getByRole("main")).toContainText("Orla has the key");
  await table.sit(name);
  await table.unfold("About this place");
  await expect(page.getByRole("main")).not.toContainText("Orla has the key");
  await table.tap(new RegExp(`^${name}: Clever`));
  await table.tap("Dismiss this tip");
  await page.reload();
  await expect(table.button("Roll")).toBeVisible();
  await expect(tips(table)).toHaveCount(0);
  await table.tap("Search");
  await table.tap("No more tips");
  await table.tap("Roll");
  await expect(owed(table).first()).toBeVisible();
  await expect(tips(table)).toHaveCount(0);
});

test("Masters suggest an order, which one tap gives", async ({ page }) => {
  const table = await Table.sample(page);
  await table.go("Sheets");
  await table.unfold("Suggested orders");
  await table.tap("Break the new dam");
  await expect(table.box("Order").last()).toHaveValue("Break the new dam");
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test("the GM's text is whole, and a tip that was never on the screen comes again", async ({ page }) => {
    const table = new Table(page);
    const [first, second] = await begin(table, STARTERS[0]);
    const text = page.getByRole("group", { name: "The GM’s text" }).last();
    expect(await text.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
    const tip = tips(table).filter({ hasText: "There is no plain failure" });
    const lose = async (name) => {
      await table.tap(new RegExp(`^${name}: Clever`));
      await enter(table, 1, 6);
    };
    // A browser's own bars take some of the height.
    await page.setViewportSize({ width: 360, height: 520 });
    await lose(first);
    await expect(tip.first()).not.toBeInViewport();
    await table.tap("Done");
    await lose(second);
    await tip.first().evaluate((note) => note.scrollIntoView({ block: "center" }));
    await expect.poll(() => page.evaluate(() => Object.values(localStorage).join(" "))).toContain("loss=");
    await table.tap("Done");
    await lose(first);
    await expect(tip).toHaveCount(0);
  });

  test("the answers to a call cover neither the way on nor a later roll", async ({ page }) => {
    const table = new Table(page);
    const names = await begin(table, STARTERS[0]);
    await table.tap(/^Go to 2/);
    await table.tap("Precise save");
    await table.tap("Everyone");
    const answers = page.getByRole("region", { name: "Answers" });
    for (const name of names) {
      await table.tap(new RegExp(`^${name}`), answers);
      await enter(table, 6, 1);
      await fill(table);
      await table.tap("Next roll");
    }
    await expect(answers).not.toContainText("Waiting");
    await table.audit();
    await page.evaluate(() => scrollTo(0, 0));
    const [way, card] = [await table.button(/^Go to 3/).boundingBox(), await answers.boundingBox()];
    expect(way.y + way.height).toBeLessThan(card.y);
    await table.tap(new RegExp(`^${names[0]}: Clever`));
    await expect(answers).toHaveCount(0);
    await enter(table, 6, 1);
    await table.tap("Done");
    await expect(answers).toHaveCount(0);
  });
});
