// Tells style/dialog.css what an on-screen keyboard leaves in view, where it covers the page and does not shrink it.
(() => {
  /** More than any toolbar takes, and less than any keyboard. */
  const LEAST_KEYBOARD_PX = 120;

  const root = document.documentElement;

  /** @param {VisualViewport} view */
  function follow({ height, offsetTop, scale }) {
    if (!root.toggleAttribute("data-keyboard", root.clientHeight - height * scale > LEAST_KEYBOARD_PX)) return;
    root.style.setProperty("--seen-top", `${offsetTop}px`);
    root.style.setProperty("--seen-height", `${height}px`);
  }

  const view = window.visualViewport;
  view?.addEventListener("scroll", () => follow(view));
  view?.addEventListener("resize", () => {
    follow(view);
    if (root.hasAttribute("data-keyboard")) document.querySelector("dialog :focus")?.scrollIntoView({ block: "nearest" });
  });
})();
