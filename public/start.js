window.tallowStart = async (loadBindings, wasm) => {
  if (!window.tallowAdmitBrowser()) return;
  // From the network, fonts and emblems wait, so that they take no bandwidth from the app.
  const isOnDevice = window.tallowIsOnDevice();
  if (isOnDevice) window.tallowAdorn();
  try {
    const bindings = await loadBindings();
    await bindings.default({ module_or_path: wasm });
    if (!isOnDevice) window.tallowAdorn();
  } catch (error) {
    window.tallowRescue(
      "Tallow could not load",
      "Check your connection, then reload. If it fails again, tell whoever hosts this site.",
      error instanceof Error ? error.message : String(error),
    );
  }
  // Only now, so that the worker finds the app in the HTTP cache and does not fetch it twice.
  await window.tallowKeepOffline();
};
