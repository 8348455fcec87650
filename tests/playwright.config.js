import { defineConfig } from "@playwright/test";
import { chromiumOptions, installed } from "./engines/installed.js";

export default defineConfig({
  testDir: "browser",
  // No test measures time, so these only have to outlast a busy machine.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  retries: 0,
  // Each test has its own server, port, folder and browser context.
  fullyParallel: true,
  // A test spends some of its time waiting, as for the cover of a double tap to lift.
  workers: "150%",
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    launchOptions: { ...chromiumOptions, executablePath: installed.shell ?? installed.chromium },
    actionTimeout: 30_000,
    navigationTimeout: 60_000,
    screenshot: "only-on-failure",
  },
});
