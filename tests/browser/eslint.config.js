// Run from the repository's root, to which these patterns are relative.

import js from "@eslint/js";
import globals from "globals";

const page = "server/web/page";
const coreFiles = `${page}/{protocol,session,lookup,wording,app}/*.js`;
const readOnly = (...names) => Object.fromEntries(names.map((name) => [name, "readonly"]));

function importsOnly(folder, ...below) {
  const allowed = ["\\./", ...below.map((other) => `\\.\\./${other}/`)].join("|");
  return {
    files: [`${page}/${folder}/*.js`],
    rules: { "no-restricted-imports": ["error", { patterns: [{ regex: `^(?!${allowed})` }] }] },
  };
}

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
    files: [`${page}/**/*.js`],
    ignores: [coreFiles],
    languageOptions: { globals: globals.browser },
  },
  {
    // The core knows no document, socket, clock or random number, and imports nothing that does.
    files: [coreFiles],
    languageOptions: {
      globals: readOnly("TextEncoder", "URL", "URLSearchParams"),
    },
    rules: {
      "no-restricted-globals": ["error", "Date", "globalThis"],
      "no-restricted-syntax": ["error", "MemberExpression[object.name=Math][property.name=random]"],
    },
  },
  importsOnly("protocol"),
  importsOnly("session", "protocol"),
  importsOnly("lookup", "session", "protocol"),
  importsOnly("wording", "session", "protocol"),
  importsOnly("app", "wording", "lookup", "session", "protocol"),
  { files: ["tests/browser/**/*.js"], languageOptions: { globals: globals.nodeBuiltin } },
];
