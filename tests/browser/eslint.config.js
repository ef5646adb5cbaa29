// Run from the repository's root, to which these patterns are relative.

import js from "@eslint/js";
import globals from "globals";

const page = "server/web/page";
const core = "address,core,form,messages,protocol,state,visit,wishes,wording";
const coreFiles = `${page}/{${core}}.js`;
const readOnly = (...names) => Object.fromEntries(names.map((name) => [name, "readonly"]));

export default [
  { ignores: ["build*/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "max-depth": ["error", 3],
      "no-var": "error",
      "object-shorthand": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Names and messages must never be read as markup.",
        })),
      ],
    },
  },
  {
    files: [`${page}/*.js`],
    ignores: [coreFiles],
    languageOptions: { globals: globals.browser },
  },
  {
    // The core knows no document, socket or clock, and imports nothing that does.
    files: [coreFiles],
    languageOptions: {
      globals: readOnly("structuredClone", "TextEncoder", "URL", "URLSearchParams"),
    },
    rules: {
      "no-restricted-globals": ["error", "Date"],
      "no-restricted-imports": [
        "error",
        { patterns: [{ regex: `^(?!\\./(${core.replaceAll(",", "|")})\\.js$)` }] },
      ],
    },
  },
  { files: ["tests/browser/**/*.js"], languageOptions: { globals: globals.nodeBuiltin } },
];
