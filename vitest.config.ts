import { defineConfig } from "vitest/config";

const shared = { setupFiles: ["tests/unit/seed.ts"], testTimeout: 60_000 };

/** Each tab at the table is a short-lived context of its own, in which optimising costs more than it saves, but for a long run of fights. */
const atTable = { ...shared, execArgv: process.env.SC_FIGHTS ? [] : ["--no-opt"] };

/** These take minutes, and belong to `npm run test:rest`. */
const SLOW = ["tests/simulation/**/*.test.ts", "tests/unit/foundry-members.test.ts"];

export default defineConfig({
  test: {
    // Vitest would leave one core idle, which is half of a small machine.
    maxWorkers: "100%",
    projects: [
      {
        test: {
          ...shared,
          name: "unit",
          include: ["{src,preview,scripts}/**/*.test.ts", "tests/unit/**/*.test.ts"],
          exclude: SLOW,
        },
      },
      {
        test: {
          ...atTable,
          name: "play",
          include: ["tests/play/**/*.test.ts"],
          globalSetup: "tests/play/support/prepare.ts",
        },
      },
      { test: { ...atTable, name: "slow", include: SLOW } },
    ],
  },
});
