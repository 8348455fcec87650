// Paths are from the top of the checkout, where scripts/lint runs.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["tests/test-results", "tests/playwright-report"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["public/*.js"],
    ignores: ["public/sw.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
  },
  // These tell a browser as old as Safari 12.1 that it is too old, so it must be able to read them.
  { files: ["public/{browser,rescue,save,start}.js"], languageOptions: { ecmaVersion: 2019 } },
  { files: ["public/sw.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  { files: ["scripts/**/*.mjs"], languageOptions: { globals: globals.node } },
  {
    // Tests run in Node, and hand functions to the page.
    files: ["tests/**/*.{js,mjs}"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    // Playwright reads a fixture's needs from its first parameter, even when there are none.
    rules: { "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }] },
  },
];
