import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  {
    // widget.py joins these two into one module.
    files: ["puzzlelib/display/widgets/grid.js"],
    languageOptions: { globals: { DOUBLE: "readonly", clamp: "readonly", element: "readonly" } },
  },
  {
    files: ["puzzlelib/display/widgets/screen.js"],
    rules: {
      "no-unused-vars": ["error", { varsIgnorePattern: "^Screen$" }],
      "no-redeclare": ["error", { builtinGlobals: false }],
    },
  },
];
