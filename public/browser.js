// Turns away a browser that cannot run the app. docs/hosting.md says what each version stands for.
(() => {
  function hasLookbehind() {
    try {
      return Boolean(new RegExp("(?<=a)"));
    } catch {
      return false;
    }
  }

  /** @type {Record<string, () => boolean>} */
  const NEEDS = {
    ":has()": () => CSS.supports("selector(:has(a))"),
    "color-mix()": () => CSS.supports("color", "color-mix(in srgb, red, blue)"),
    // Earlier Safaris accept wasm reference types, and then may crash on them. Lookbehind came in the same release as the cure.
    "sound wasm reference types": hasLookbehind,
  };

  window.tallowAdmitBrowser = () => {
    const lacking = Object.keys(NEEDS).filter((need) => !NEEDS[need]());
    if (lacking.length) {
      window.tallowRescue(
        "This browser is too old for Tallow",
        "Tallow needs Safari or iOS 16.4, Chrome or Edge 111, Firefox 121, or a later one. Update this browser, or " +
          "download your stored data and import it on another device.",
        `it lacks ${lacking.join(", ")}`,
      );
      return false;
    }
    if (typeof WebAssembly === "undefined") {
      window.tallowRescue(
        "This browser has WebAssembly switched off",
        "Tallow cannot run without it. Exempt this site from Lockdown Mode, or from your browser’s strictest security setting, then reload.",
        "it lacks WebAssembly",
      );
      return false;
    }
    return true;
  };
})();
