import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  {
    // widget.py joins these into one module, so each declares a name for the next.
    files: ["puzzlelib/display/widgets/{link,board,form,screen}.js"],
    rules: {
      "no-unused-vars": ["error", { varsIgnorePattern: "^(Link|element|Board|showForm|Screen)$" }],
      "no-redeclare": ["error", { builtinGlobals: false }],
    },
  },
];
