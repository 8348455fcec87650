// A phone's own obstacles: its notch, home bar, keyboard, share sheet and wake lock.
import { expect, test } from "./fixtures.js";
import { isClear } from "./reach.js";
import { PHONE, Table } from "./table.js";

const UPRIGHT = { size: { width: 390, height: 844 }, insets: { top: 47, bottom: 34, left: 0, right: 0 } };
const SIDEWAYS = { size: { width: 844, height: 390 }, insets: { top: 0, bottom: 21, left: 47, right: 47 } };

/** The height that a keyboard leaves. */
const ABOVE_KEYBOARD = { width: 390, height: 450 };

test.use(PHONE);

for (const [game, attack] of [["Indie Hack", "Wren: Attack"], ["E9", "Brann: Attack"]]) {
  test(`${game} keeps Undo, the tabs and Roll clear of a notch, upright and on its side`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    const table = await Table.sample(page, game);
    const device = await page.context().newCDPSession(page);
    for (const { size, insets } of [UPRIGHT, SIDEWAYS]) {
      await page.setViewportSize(size);
      await device.send("Emulation.setSafeAreaInsetsOverride", { insets });
      await page.evaluate(() => scrollTo(0, 0));
      const tabs = ["Scene", "More"].map((name) => page.getByRole("link", { name, exact: true }));
      for (const control of [table.button("Undo"), ...tabs]) await expect.poll(() => isClear(control, insets)).toBe(true);
      await table.tap(attack);
      await expect.poll(() => isClear(table.button("Roll"), insets)).toBe(true);
      await table.tap("Cancel");
    }
  });

  test(`${game} shows a first character's Attack without scrolling`, async ({ page }) => {
    const table = await Table.sample(page, game);
    expect(await isClear(table.button(attack))).toBe(true);
  });

  test(`in ${game} nothing covers a box that is in use above the keyboard`, async ({ page }) => {
    const table = await Table.sample(page, game);
    await page.setViewportSize(ABOVE_KEYBOARD);
    await table.tap(attack);
    await table.tap("Roll");
    for (const screen of ["Scene", "Sheets", "Journal"]) {
      if (screen !== "Scene") await table.go(screen);
      await expect(page.getByRole("textbox").first()).toBeVisible();
      for (const box of await page.getByRole("textbox").all()) {
        await box.focus();
        await expect.poll(() => isClear(box), { message: await box.getAttribute("aria-label") }).toBe(true);
      }
    }
  });
}

test("a dialog stays above a keyboard that covers the page, as Safari's does", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const table = await Table.sample(page, "E9");
  await table.tap("Add foes");
  const box = table.dialog.getByRole("textbox").last();
  await box.focus();
  const leave = (seen) =>
    page.evaluate((seen) => {
      for (const [name, value] of Object.entries(seen)) Object.defineProperty(visualViewport, name, { value, configurable: true });
      visualViewport.dispatchEvent(new Event("resize"));
    }, seen);
  const edges = () => table.dialog.evaluate((dialog) => dialog.getBoundingClientRect().toJSON());
  const { height } = page.viewportSize();

  await leave({ offsetTop: 100, height: 400 });
  expect((await edges()).bottom).toBe(500);
  expect((await edges()).top).toBeGreaterThanOrEqual(100);
  expect(await isClear(box, { top: 100, bottom: height - 500, left: 0, right: 0 })).toBe(true);
  // A pinch is no keyboard.
  await leave({ height: height / 2, scale: 2 });
  expect((await edges()).bottom).toBe(height);
});

test("an installed iPhone app exports through the share sheet, and notes only an export that happened", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.standalone = true;
    window.answers = [];
    navigator.share = async ({ files: [file] }) => {
      const answer = window.answers.shift();
      if (answer !== "saved") throw new DOMException("", answer);
      window.saved = { name: file.name, ...JSON.parse(await file.text()) };
    };
  });
  const answer = (...answers) => page.evaluate((answers) => (window.answers = answers), answers);
  const saved = () => page.evaluate(() => `${window.saved?.name} ${window.saved?.format}`);
  const table = await Table.sample(page);
  await table.go("More");

  await answer("AbortError", "NotAllowedError", "NotAllowedError");
  await table.tap("Export campaign");
  await expect(table.dialog).toHaveCount(0);
  await table.tap("Export campaign");
  await table.tap("Save the file");
  await expect(page.getByRole("alert")).toContainText("would not save the file");
  await expect(page.getByText("Never exported from this device.")).toBeVisible();

  await answer("NotAllowedError", "saved");
  await table.tap("Export campaign");
  await table.tap("Save the file");
  await expect(page.getByText("Last exported less than a day ago.")).toBeVisible();
  expect(await saved()).toBe("tallow-The-Salt-Marches.json tallow-campaign");

  await page.evaluate(() => window.tallowCrashed("a test"));
  await answer("NotAllowedError", "saved");
  await table.tap("Download stored data");
  await expect(page.getByRole("alert")).toContainText("would not save the file");
  await table.tap("Download stored data");
  await expect.poll(saved).toBe("tallow-stored-data.json tallow-storage");
});

test("a wake lock that is refused until a tap shows as off, and is taken at the next tap", async ({ page }) => {
  await page.addInitScript(() => {
    let isTapped = false;
    addEventListener("pointerup", () => (isTapped = true));
    navigator.wakeLock.request = async () => {
      if (!isTapped) throw new DOMException("", "NotAllowedError");
      window.isAwake = true;
      return { release() {} };
    };
  });
  const table = await Table.sample(page);
  await table.go("More");
  await table.tap("Keep the screen awake");
  await page.reload();
  await expect(table.button("Keep the screen awake")).toHaveAttribute("aria-pressed", "false");
  await table.tap(page.getByRole("heading", { name: "Safekeeping" }));
  await expect(table.button("Keep the screen awake")).toHaveAttribute("aria-pressed", "true");
  expect(await page.evaluate(() => window.isAwake)).toBe(true);
});
