// A seeded monkey, which taps and types on whatever the page offers.

/** Runs in the page. Takes `steps` actions, and returns what each was. */
export async function monkey({ seed, steps }) {
  let state = Math.imul(seed, 0x9e3779b9);
  const random = () => (state = Math.imul(state, 1664525) + 1013904223) >>> 8;
  const pick = (list) => list[random() % list.length];
  // The app's dice and ids come from the same seed.
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    bytes.set(bytes.map(() => random() >>> 16));
    return array;
  };

  // These leave the page, the campaign or the device.
  const LEAVES = /Go live|Export|Download|Print|Share|Send|Copy|as a link|Players’ copy|Players' copy|Hack without|Save as|Markdown|SVG|Delete|New campaign|Try the|Update now|Table view|Switch campaign|Scan|Install/i;
  const WORDS = ["Mist", "2d6+1", "7", "-3", "1000001", "", "<b>x</b> & {who}", "דנה 🕯", "All save against Blast or take 1d6 fire", "Rat: AC 7; HD 1; Att 1 bite (1d4)"];
  const TABS = ["#/scene", "#/scene", "#/sheets", "#/web", "#/journal", "#/more", "#/more/prep", "#/more/hack"];
  const nameOf = (control) => (control.ariaLabel ?? control.labels?.[0]?.textContent ?? control.textContent).trim().slice(0, 60);
  const seen = new Map();

  function controls() {
    const front = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
    const all = front.querySelectorAll('button, summary, select, textarea, input:not([type=file]), a[href^="#/"]');
    const stays = (control) => !LEAVES.test(nameOf(control)) && !/^#\/(table|welcome|more\/print.*)?$/.test(control.getAttribute("href"));
    return [...all].filter((control) => control.checkVisibility() && !control.disabled && !control.readOnly && stays(control));
  }

  function act(control) {
    if (control.matches("select")) {
      control.selectedIndex = random() % control.options.length;
      control.dispatchEvent(new Event("change", { bubbles: true }));
      return `= ${control.selectedIndex}`;
    }
    if (control.matches("textarea, input:not([type=checkbox], [type=radio], [type=range])")) {
      const words = pick(WORDS);
      control.focus();
      control.value = words;
      control.dispatchEvent(new Event("input", { bubbles: true }));
      control.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
      control.blur();
      return `= ${words}`;
    }
    control.click();
    return "";
  }

  const done = [];
  for (let step = 0; step < steps && !document.querySelector("#rescue"); step += 1) {
    const offered = controls();
    // Of three, it takes the one that it has met least, and so gets past the first screen.
    const [control] = [0, 1, 2].map(() => pick(offered)).sort((a, b) => (seen.get(nameOf(a)) ?? 0) - (seen.get(nameOf(b)) ?? 0));
    const lead = offered.find((control) => control.matches("[data-lead]"));
    if (random() % 15 === 0 || !control) {
      location.hash = pick(TABS);
      done.push(location.hash);
    } else {
      const chosen = lead && random() % 4 === 0 ? lead : control;
      const name = nameOf(chosen);
      seen.set(name, (seen.get(name) ?? 0) + 1);
      done.push(`${name} ${act(chosen)}`.trim());
    }
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  }
  return done;
}

/** Runs in the page. Taps Undo or Redo until it is no longer offered. */
export async function exhaust(name) {
  const button = () => document.querySelector(`header button[aria-label=${name}]:enabled`);
  for (let taps = 0; button() && taps < 500; taps += 1) {
    button().click();
    await new Promise((resolve) => setTimeout(resolve));
  }
}
