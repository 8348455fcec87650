// A whole evening of each game in Firefox and WebKit. The other browser tests play them in Chromium.
import assert from "node:assert/strict";
import { test } from "node:test";
import { StaticServer } from "../../scripts/site/server.mjs";
import { launch, until } from "./drivers.js";
import { installed } from "./installed.js";
import { button, DIST, field, pageShows } from "./page.js";

const starting = (words) => `//button[starts-with(normalize-space(), "${words}") or starts-with(@aria-label, "${words}")]`;
const inPanel = (xpath) => `//*[@aria-label="Dice"]${xpath}`;
const inDialog = (xpath) => `(//dialog[@open])[last()]${xpath}`;

function hands(browser) {
  const tap = async (...controls) => {
    for (const control of controls) {
      await until("the last tap's cover to lift", () => browser.run(() => !document.querySelector(".tap-cover:not([hidden])")));
      await browser.click(/^[(/]/.test(control) ? control : button(control));
    }
  };
  return {
    tap,
    go: (screen) => tap(`//nav//a[.="${screen}"]`),
    write: (box, words) => browser.enter(field(box), words),
    see: (text) => until(`"${text}"`, () => browser.run(pageShows, text)),
    has: (name) => until(name, () => browser.run((name) => [...document.querySelectorAll("button")].some((it) => it.ariaLabel === name), name)),
    dice: (dice) => tap(...dice.split(" ").map((die) => `d${die.replace(":", " shows ")}`)),
  };
}

const EVENINGS = {
  async "Indie Hack"({ tap, go, write, see }) {
    await tap("Wren: Attack", "Enter real dice", "Dark 1", "Light 6");
    await see("Light wins by");
    await write("Write the detail", "A torn shoulder");
    await tap("Done", "Rest", "Rest at an inn", "Close", "New scene", "Add people");
    await write("Someone new", "Abbess Ione");
    await tap("Close", starting("Oda: Clever"), "Dark 6", "Light 1");
    await write("Write the detail", "Believes every word");
    await tap(starting("Make it a relationship"), "Undo", "Redo", "Done");
    await go("Sheets");
    await see("Scars");
    await go("Web");
    await see("Abbess Ione");
    return ["A torn shoulder", "Believes every word"];
  },

  async E9({ tap, go, see, has, dice }) {
    await tap("Brann: Attack", inPanel(starting("Wax penitent")), "Enter real dice");
    await dice("20:15 6:2");
    await has("Wax penitent: 6/9 HP");
    await tap("Done", "Ilvane: Cast", "Ember dart: Cast", inPanel(starting("Wax penitent")));
    await dice("20:1 6:3 6:3");
    await has("Wax penitent: 0/9 HP");
    await tap("Undo", "Redo", "Done", "More for Soot goblin", "Soot goblin: Parley");
    await dice("6:6 6:4 6:4");
    await tap("Start a relationship", "Done", "New scene", "Explore", "Spring a trap");
    await dice("6:2 20:1 20:20 20:20 20:20");
    await has("Brann: 10/15 HP");
    await tap("Done", "Explore", "Travel", "Safe", "On a road", inDialog(button("Travel a shift")));
    await see("4 leagues");
    await tap("Done", "Rest", "Rest at an inn until well");
    await has("Brann: 15/15 HP");
    await go("Sheets");
    await see("Talents");
    await go("Web");
    await see("Soot goblin");
    return ["Ember dart", "The party travels 4 leagues"];
  },
};

for (const engine of ["firefox", "webkit"]) {
  const skip = !installed[engine] && !process.env.CI && `${engine} is not installed`;

  for (const [game, play] of Object.entries(EVENINGS)) {
    test(`${engine} plays an evening of ${game}, ends it, and has it all after a reload offline`, { skip }, async (t) => {
      assert.ok(installed[engine], `${engine} is not installed`);
      const server = await new StaticServer(DIST, "/tallow/").start();
      t.after(() => server.stop());
      const browser = await launch[engine]();
      t.after(() => browser.close());
      const table = hands(browser);

      await browser.goto(server.url);
      await browser.click(button(`Try the ${game} sample`));
      await table.see("ready offline");
      const story = await play(table);
      await table.go("Journal");
      await table.tap("End the evening", "Close");
      await server.stop();
      await browser.reload();
      await table.see("Start the next evening");
      for (const words of story) await table.see(words);
    });
  }
}
