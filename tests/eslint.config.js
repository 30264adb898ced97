import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/results/"] },
  js.configs.recommended,
  { files: ["**/early.js"], languageOptions: { sourceType: "script" } },
  { files: ["**/worker.js"], languageOptions: { globals: { wasm_bindgen: "readonly" } } },
  { files: ["**/service-worker.js", "**/notifications.js"], languageOptions: { globals: { ...globals.serviceworker, FILES: "readonly", VERSION: "readonly", WORDS: "readonly" } } },
  {
    // Some functions here are sent to the page and run there.
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    // Playwright reads a fixture's needs from its first argument, even when it has none.
    rules: { "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }] },
  },
];
