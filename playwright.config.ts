import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/lib/chromium.ts";
import { FOUNDRY_ADDRESS } from "./tests/browser/support/host.ts";
import type { TableOptions } from "./tests/browser/support/index.ts";

/** One real world serves one test at a time. What is left out here starts or tests the practice table, or clicks its dialogs. */
const inFoundry = {
  workers: 1,
  timeout: 240_000,
  testIgnore: ["table.spec.ts", "campaign.spec.ts", "release.spec.ts", "foundry-path.spec.ts"],
  projects: [{ name: "foundry", use: { core: process.env.SC_FOUNDRY_CORE === "13" ? 13 : 14 } as const }],
};

/** It tests `npm run test:foundry` by running it, which is slow, so it runs on request only. */
const FOUNDRY_PATH = "foundry-path.spec.ts";

export default defineConfig<TableOptions>({
  testDir: "tests/browser",
  fullyParallel: true,
  workers: Math.max(2, Math.floor(availableParallelism() / 2)),
  forbidOnly: Boolean(process.env.CI),
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    actionTimeout: 15_000,
    // Scrolling then moves a layer, and paints nothing anew.
    launchOptions: { executablePath: findChromium(), args: ["--enable-prefer-compositing-to-lcd-text"] },
  },
  projects: [
    // Only what differs by generation runs on both; `SC_ALL_ON_V13=1` runs everything there too.
    { name: "v13", use: { core: 13 }, testIgnore: FOUNDRY_PATH, grep: process.env.SC_ALL_ON_V13 ? /./ : /@v13/ },
    { name: "v14", use: { core: 14 }, testIgnore: FOUNDRY_PATH },
    { name: "foundry-path", testMatch: FOUNDRY_PATH },
  ],
  ...(FOUNDRY_ADDRESS && inFoundry),
});
