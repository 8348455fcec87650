// The page shown when the app cannot run. It must work with no wasm at all, and in browsers too old for the app.
(() => {
  /**
   * @param {string} tag
   * @param {...(Node | string)} children
   */
  function element(tag, ...children) {
    const made = document.createElement(tag);
    made.append(...children);
    return made;
  }

  /**
   * @param {string} label
   * @param {() => void} action
   */
  function button(label, action) {
    const made = element("button", label);
    made.addEventListener("click", action);
    return made;
  }

  function storedData() {
    // Sites on one github.io name share storage, so take only our own keys. The live table's keys stay on the device.
    const entries = Object.fromEntries(
      Object.entries(localStorage).filter(([key]) => key.startsWith("tallow:") && !key.startsWith("tallow:key:")),
    );
    const text = JSON.stringify({ format: "tallow-storage", version: 2, entries });
    return new File([text], "tallow-stored-data.json", { type: "application/json" });
  }

  window.tallowRescue = (title, advice, cause) => {
    // One failure brings others in its wake; the first is the cause.
    if (document.getElementById("rescue")) return;
    const alert = element(
      "div",
      element("h1", title),
      element("p", "Nothing was lost: all that was saved is still on this device."),
      element("p", advice),
    );
    alert.setAttribute("role", "alert");
    // The app is not there to offer an update, and the update may be the cure. An old browser cannot run offline.js.
    const reload = button("Reload", () => (window.tallowUpdate ? window.tallowUpdate() : location.reload()));
    const trouble = element("p");
    alert.append(trouble);
    const download = button("Download stored data", async () => {
      trouble.textContent = "";
      try {
        await window.tallowSave(storedData());
      } catch (error) {
        const { name } = /** @type {Error} */ (error);
        if (name === "SecurityError") trouble.textContent = "This browser blocks storage, so there is nothing to download.";
        else if (name !== "AbortError") trouble.textContent = "This browser would not save the file. Try again.";
      }
    });
    const page = element(
      "main",
      alert,
      element("div", reload, download),
      element("p", element("small", `Cause: ${cause}`)),
    );
    page.id = "rescue";
    document.body.textContent = "";
    document.body.append(page);
  };

  window.tallowCrashed = (message) => {
    // Removing a focused field fires events, which must wait until the wasm has left the stack.
    queueMicrotask(() =>
      window.tallowRescue(
        "Tallow has stopped",
        "Reload to carry on. If it stops again, download your stored data and keep the file safe.",
        message,
      ),
    );
  };
})();
