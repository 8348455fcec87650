// Runs in the page before the app does, and gives the benchmark its instruments.
export function probe() {
  const painted = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      port2.postMessage(null);
    });
  const frame = () => new Promise(requestAnimationFrame);

  /** The time of the first paint in which `isThere` holds. */
  const until = async (isThere) => {
    do await frame();
    while (!isThere());
    return painted();
  };
  const button = (name) =>
    [...document.querySelectorAll("button")].find((one) => new RegExp(name).test(one.ariaLabel ?? one.textContent));

  const { instantiateStreaming } = WebAssembly;
  let memory;
  WebAssembly.instantiateStreaming = async (...given) => {
    const made = await instantiateStreaming(...given);
    memory = made.instance.exports.memory;
    return made;
  };

  const { setItem } = Storage.prototype;
  let written = 0;
  Storage.prototype.setItem = function (key, value) {
    written += key.length + value.length;
    setItem.call(this, key, value);
  };

  window.bench = {
    started: until(() => !document.querySelector("#splash") && document.querySelector("#place, .welcome")),
    megabytes: () => memory.buffer.byteLength / 1e6,

    /**
     * Replaces the browser's randomness with a stream that the seed decides.
     * @param {number} seed
     */
    loadDice(seed) {
      let state = Math.imul(seed, 0x9e3779b9);
      const nextByte = () => (state = Math.imul(state, 1664525) + 1013904223) >>> 24;
      crypto.getRandomValues = (array) => {
        const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
        bytes.set(bytes.map(nextByte));
        return array;
      };
    },

    /** The time of the first paint with the sample's button, which is then tapped, and that of the sample's scene. */
    async trySample() {
      const sample = () => button("^Try the Indie Hack sample$");
      const welcome = await until(() => sample()?.checkVisibility());
      sample().click();
      return { welcome, scene: await until(() => button(": Attack$")) };
    },

    /** The time at which the first scene has answered a tap. */
    async answered() {
      await until(() => !document.querySelector("#splash") && button(": Attack$"));
      button(": Attack$").click();
      return until(() => button("^Roll$"));
    },

    /** Waits out what the last tap left for the next frame. */
    rested: () => until(() => true),

    /** Taps at the start of a frame, and times the main thread until that frame is painted. */
    async tap(what) {
      const target = what.startsWith(".") ? document.querySelector(what) : button(what);
      if (!target) throw new Error(`Nothing to tap for ${what}`);
      await frame();
      const [start, before] = [performance.now(), written];
      target.click();
      return { time: (await painted()) - start, written: written - before };
    },

    /** Times the browser alone, showing a ready-made copy of the dice panel in its place. */
    async repaint() {
      const panel = document.querySelector("#panel");
      const copy = panel.cloneNode(true);
      await frame();
      const start = performance.now();
      panel.replaceWith(copy);
      const time = (await painted()) - start;
      copy.replaceWith(panel);
      await frame();
      return time;
    },

    /** Times choosing a file, and then `confirm` in its preview. */
    async bring(address, confirm) {
      const files = new DataTransfer();
      files.items.add(new File([await (await fetch(address)).blob()], "campaign.json"));
      const input = document.querySelector("[aria-label='Campaign file']");
      input.files = files.files;
      const start = performance.now();
      input.dispatchEvent(new Event("change", { bubbles: true }));
      await until(() => button(confirm));
      button(confirm).click();
      return (await until(() => !button(confirm))) - start;
    },
  };
}
