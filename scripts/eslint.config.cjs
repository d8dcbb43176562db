const { readFileSync } = require("node:fs");
const { configs } = require("@eslint/js");
const globals = require("globals");

const PAGE = "voicemod/devices/phones/page";
const NOT_LINTED = `asking ballot buzz card display dom host host-cards host-dialog host-forms host-guests joining language
  link offers pane phone presses recap say scanning setup speech store table toast touch`.split(/\s+/);

function withImports(file, found = new Set()) {
  if (found.has(file)) return found;
  found.add(file);
  for (const [, name] of readFileSync(file, "utf8").matchAll(/^import .*"\.\/(.+)";$/gm)) withImports(`${PAGE}/${name}`, found);
  return found;
}

module.exports = [
  // Safari 14 is the oldest phone's, and Chromium 68 the oldest TV's.
  { languageOptions: { ecmaVersion: 2021, globals: { ...globals.browser, BigInt: "readonly" } } },
  { files: [...withImports(`${PAGE}/display.js`)], languageOptions: { ecmaVersion: 2019 } },
  {
    ignores: NOT_LINTED.map((name) => `${PAGE}/${name}.js`),
    rules: { ...configs.recommended.rules, eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" },
  },
];
