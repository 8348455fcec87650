// What people type: counts, long notes, half-finished words, and names in any script.
import { expect, test } from "./fixtures.js";
import { PHONE, Table } from "./table.js";

test.use(PHONE);

const LONG = "The bell tolls under the marsh. ".repeat(1500);

async function sheet(page, game) {
  const table = await Table.sample(page, game);
  await table.go("Sheets");
  return table;
}

/** Stops the page's timers, so that nothing is saved merely because time has passed. */
async function stopTime(page) {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
}

test("a count takes a change or a number, on Enter and on leaving its box", async ({ page }) => {
  const table = await sheet(page, "E9");
  const coins = table.box("Coins");
  const entries = { "+5": "29", "-3": "21", "−3": "21", "24+10": "34", "1,200": "1200", "1 200": "1200", "１２": "12" };
  for (const key of ["Enter", "Tab"]) {
    for (const [typed, total] of Object.entries(entries)) {
      await table.add("Coins", "24");
      await coins.fill("");
      await coins.pressSequentially(typed);
      await coins.press(key);
      await expect(coins).toHaveValue(total);
    }
  }
  await table.tap("Undo");
  await expect(coins).toHaveValue("24");
  await coins.fill("+5");
  await table.tap("Raise Coins");
  await expect(coins).toHaveValue("30");
  await expect(coins).not.toHaveAttribute("inputmode", /numeric|decimal|tel/);
});

test("what is no number is refused in words, and changes nothing", async ({ page }) => {
  const table = await sheet(page, "E9");
  await table.add("Coins", "24");
  await table.box("Coins").pressSequentially("12x");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText(/“12x” is not a whole number.*Coins is still 24/);
  await expect(table.box("Coins")).toHaveValue("24");
  await table.add("Coins", "12");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a signed score is set by its sign", async ({ page }) => {
  const table = await sheet(page);
  await page.locator("summary").first().click();
  await table.add("Tough", "-1");
  await table.go("Scene");
  await expect(table.button("Wren: Tough −1")).toBeVisible();
});

test("a count that is still being typed survives a reload, Back and a closed dialog, once", async ({ page }) => {
  const table = await sheet(page, "E9");
  await table.add("Coins", "24");
  await table.box("Coins").fill("+5");
  await page.reload();
  await expect(table.box("Coins")).toHaveValue("29");
  await table.box("Coins").fill("+5");
  await page.goBack();
  await table.tap("Brann: 12/15 HP");
  await table.unfold("Set the numbers by hand");
  await table.box("HP").fill("-3");
  await page.keyboard.press("Escape");
  await expect(table.button("Brann: 9/15 HP")).toBeVisible();
  await table.go("Sheets");
  await expect(table.box("Coins")).toHaveValue("34");
});

test("a long note is saved in batches, says so, and loses no key", async ({ page, context }) => {
  const table = await sheet(page);
  const notes = table.box("Notes");
  await notes.fill(LONG);
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(table.box("Notes", other)).toHaveValue(LONG);
  await stopTime(page);
  await page.keyboard.type("one");
  await expect(table.status).toContainText("Saving…");
  await page.clock.runFor(1100);
  await expect(table.status).toContainText("Saved");

  await page.keyboard.type(" two");
  await page.reload();
  await expect(notes).toHaveValue(`${LONG}one two`);

  await notes.press("ControlOrMeta+End");
  await page.keyboard.type(" three");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  await expect(table.box("Notes", other)).toHaveValue(`${LONG}one two three`);

  await page.keyboard.type(" four");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(notes).toHaveValue(`${LONG}one two`);
  await page.keyboard.press("ControlOrMeta+Shift+z");
  await expect(notes).toHaveValue(`${LONG}one two three four`);

  await notes.press("ControlOrMeta+End");
  await page.keyboard.type(" five");
  await page.evaluate(() => (location.hash = "#/scene"));
  await expect(table.box("Notes", other)).toHaveValue(`${LONG}one two three four five`);
});

test("text past its limit is still in its box after a reload", async ({ page }) => {
  const table = await Table.sample(page);
  await table.box("Scene title").fill("x".repeat(201));
  await page.reload();
  await expect(table.box("Scene title")).toHaveValue("x".repeat(201));
  await expect(page.getByText("Too long, and not saved.")).toBeVisible();
  await table.box("Scene title").fill("The crypt");
  await page.reload();
  await expect(table.box("Scene title")).toHaveValue("The crypt");
});

test("half-typed words outlive their dialog, until they are used", async ({ page }) => {
  const table = new Table(page);
  await page.goto("./");
  await table.tap("Paste a link");
  await table.box("A link, or the text of a file").fill(page.url());
  await table.tap("Close");
  await table.tap("Paste a link");
  await table.tap("Read it");
  await expect(page.getByRole("alert")).toContainText("This link holds no campaign.");
  await table.tap("Close");

  await table.tap("New campaign");
  await table.box("Campaign name").fill("ผู้กล้า");
  await page.reload();
  await table.tap("New campaign");
  await table.tap("Create");
  await table.go("More");
  expect((await table.download("Export campaign")).name).toBe("tallow-ผู้กล้า.json");
});

test("a half-typed note outlives a new name for its scene, and a full store", async ({ page }) => {
  const table = await Table.sample(page);
  await table.box("Scene title").fill("The crypt");
  await table.go("Journal");
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (key.includes(":draft:")) throw new DOMException("Full", "QuotaExceededError");
      setItem.call(this, key, value);
    };
  });
  await table.box("Note on The crypt").fill("It was cold");
  await table.go("Scene");
  await table.box("Scene title").fill("The tomb");
  await table.go("Journal");
  await expect(table.box("Note on The tomb")).toHaveValue("It was cold");
});

test("half-typed secrets come back secret, and only for the GM", async ({ page }) => {
  const table = await Table.sample(page);
  const boxes = [["Note", "Secret", /^Note on/], ["Add people", "Add hidden", "Someone new"], ["Add foes", "Add hidden", "New foe"]];
  for (const [opener, toggle, box] of boxes) {
    await table.tap(opener);
    await table.box(box).fill("The abbot: a liar");
    await table.tap(toggle, table.dialog);
    await table.tap("Close");
  }
  await page.reload();
  for (const [opener, toggle, box] of boxes) {
    await table.tap(opener);
    await expect(table.box(box)).toHaveValue("The abbot: a liar");
    await expect(table.button(toggle, table.dialog)).toHaveAttribute("aria-pressed", "true");
    await table.tap("Close");
  }
  await table.go("Journal");
  await expect(table.box("Note on The drowned belfry")).toHaveValue("");
  await table.sit("Wren");
  await table.go("Scene");
  await table.tap("Note");
  await expect(table.box(/^Note on/)).toHaveValue("");
});

test("a new note keeps its line breaks", async ({ page }) => {
  const table = await sheet(page);
  await table.box("Private note for the GM").fill("Owes the abbot\nFears bells");
  await page.keyboard.press("Shift+Enter");
  await page.keyboard.type("Lies");
  await page.keyboard.press("Enter");
  await expect(table.box("Private note").last()).toHaveValue("Owes the abbot\nFears bells\nLies");
  await expect(table.box("Private note for the GM")).toHaveValue("");
});

test("search finds a name without its accents", async ({ page }) => {
  const table = await sheet(page);
  await table.box("Name").fill("Éowýn");
  await table.go("Journal");
  await page.getByRole("searchbox").fill("eowyn");
  await expect(table.button("Éowýn")).toBeVisible();
});

test("the arrow between two Hebrew names points at the target", async ({ page }) => {
  const table = await Table.fresh(page, "Arrows");
  await table.go("Web");
  for (const name of ["דנה", "יוסי"]) await table.add("New person", name);
  await table.tap("New relationship");
  await table.add("Relationship", "חברים");
  await page.getByRole("group", { name: "Relationship graph" }).getByRole("button", { name: /חברים/ }).press("Enter");
  await table.tap("Edit");
  const places = await page.getByRole("heading", { name: /→/ }).evaluate((heading) => {
    const text = document.createTreeWalker(heading, NodeFilter.SHOW_TEXT).nextNode();
    return ["דנה", "→", "יוסי"].map((part) => {
      const range = new Range();
      range.setStart(text, text.textContent.indexOf(part));
      range.setEnd(text, range.startOffset + part.length);
      return range.getBoundingClientRect().x;
    });
  });
  expect(places).toEqual(places.toSorted((a, b) => a - b));
});
