import { readdirSync } from "node:fs";
import js from "@eslint/js";
import { createTypeScriptImportResolver } from "eslint-import-resolver-typescript";
import { importX } from "eslint-plugin-import-x";
import globals from "globals";
import typescript from "typescript-eslint";

/** A layer may import only from those after it. */
const LAYERS = ["ui", "play", "documents", "data", "books", "dice", "platform", "text", "rules"];
const FOUNDRY = "game ui canvas CONFIG CONST Hooks foundry Roll Actor Item ChatMessage fromUuid fromUuidSync".split(
  " ",
);

const layerZones = LAYERS.slice(1).map((layer, index) => ({
  target: `src/${layer}`,
  from: LAYERS.slice(0, index + 1).map((higher) => `src/${higher}`),
}));

const RULE_SET_IDS = readdirSync(new URL("src/rules/sets", import.meta.url)).flatMap(
  (file) => /^(\w+)\.ts$/.exec(file)?.[1] ?? [],
);
const RULE_SET_ID = `Literal[value=/^(${RULE_SET_IDS.join("|")})$/]`;
const ruleSetComparisons = [
  `BinaryExpression > ${RULE_SET_ID}`,
  `SwitchCase > ${RULE_SET_ID}`,
  `CallExpression[callee.property.name=/^(includes|has|indexOf)$/] > ${RULE_SET_ID}`,
  `CallExpression[callee.property.name="includes"] > MemberExpression > ArrayExpression > ${RULE_SET_ID}`,
].map((selector) => ({ selector, message: "Ask `ruleSet(id)` what it has or does, not which one it is." }));

export default typescript.config(
  { ignores: ["dist", "release", ".practice", ".cache", "test-results", "playwright-report"] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    languageOptions: { globals: globals.node },
    plugins: { "import-x": importX },
    settings: {
      "import-x/extensions": [".ts", ".js"],
      "import-x/parsers": { "@typescript-eslint/parser": [".ts"] },
      "import-x/resolver-next": [createTypeScriptImportResolver()],
    },
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      "import-x/no-restricted-paths": [
        "error",
        { zones: [...layerZones, { target: "src", from: "preview" }, { target: "preview", from: "src" }] },
      ],
    },
  },
  {
    files: ["src/**/*.ts"],
    ignores: ["**/*.test.ts"],
    rules: {
      "import-x/no-cycle": ["error", { ignoreExternal: true }],
      "@typescript-eslint/consistent-type-imports": "error",
      "@typescript-eslint/consistent-type-assertions": ["error", { assertionStyle: "never" }],
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  {
    files: ["src/**/*.ts"],
    ignores: ["src/rules/sets/**", "**/*.test.ts"],
    rules: { "no-restricted-syntax": ["error", ...ruleSetComparisons] },
  },
  { files: ["preview/**/*.ts"], rules: { "import-x/no-cycle": ["error", { ignoreExternal: true }] } },
  {
    // A schema's type is inferred from its fields; spelling it out would repeat every one of them.
    files: ["src/data/**/*.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": "off" },
  },
  {
    files: ["src/rules/**/*.ts", "src/text/**/*.ts"],
    rules: {
      "no-restricted-globals": ["error", ...FOUNDRY, "document", "window", "crypto"],
      "no-restricted-properties": ["error", { object: "Math", property: "random" }],
    },
  },
  {
    files: ["tests/**/*.ts", "**/*.test.ts"],
    rules: { "@typescript-eslint/no-non-null-assertion": "off" },
  },
);
