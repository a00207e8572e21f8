import { defineConfig } from "vite";
import { ruleSetStyles } from "./scripts/lib/rule-set-styles.ts";

/** Script and styles only; scripts/build.ts adds everything else that the system folder holds. */
export default defineConfig({
  base: "./",
  plugins: [ruleSetStyles],
  publicDir: false,
  logLevel: "warn",
  build: {
    target: "chrome123",
    emptyOutDir: false,
    assetsInlineLimit: 0,
    modulePreload: false,
    sourcemap: true,
    rolldownOptions: {
      checks: { pluginTimings: false },
      // No part imports the main script, which would run a second time if a host added a query to its address.
      preserveEntrySignatures: "strict",
      input: { script: "src/main.ts", "schicksal-chance": "styles/index.css" },
      output: {
        entryFileNames: "schicksal-chance.mjs",
        // All that is needed at the start is one part, so that a player's browser makes two requests and not thirty.
        codeSplitting: { groups: [{ name: "start", tags: ["$initial"], test: (id) => !/(main\.ts|\.css)$/.test(id) }] },
        // Hashed, so that a browser never pairs a new main script with a part from its cache.
        chunkFileNames: "parts/[name]-[hash].mjs",
        assetFileNames: ({ names }) => (names[0]?.endsWith(".css") ? "styles/[name].css" : "assets/[name][extname]"),
      },
    },
  },
});
