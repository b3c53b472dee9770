import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["scripts/*.js", "inline/*.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["check/page/*.js"],
    languageOptions: { globals: { ...globals.browser, BUILT_IN_JUDGES: "readonly", DOWNLOADS: "readonly" } },
  },
  { files: ["check/workers/*.js"], languageOptions: { globals: globals.worker } },
  {
    files: ["build/*.js", "check/build.js", "check/licences.js"],
    languageOptions: { globals: globals.node },
  },
  { files: ["**/service-worker.js"], languageOptions: { globals: globals.serviceworker } },
  // The tests run in Node, and hand functions to the page.
  { files: ["tests/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
