import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { test as base, expect, openActor } from "./support/index.ts";
import { card, expectResult, grant, pips, rerollButton, rollRung, stagePool } from "./support/play.ts";
import { startPracticeHost } from "./support/practice-host.ts";

/** Its table is served from the unpacked release, outside the checkout. */
const test = base.extend({
  host: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern.
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), "schicksal-release-"));
      execFileSync(process.execPath, ["--import", "tsx", "scripts/package.ts", "--out", folder]);
      const system = join(folder, "systems", "schicksal-chance");
      for (const [path, content] of Object.entries(unzipSync(readFileSync(join(folder, "schicksal-chance.zip"))))) {
        mkdirSync(dirname(join(system, path)), { recursive: true });
        writeFileSync(join(system, path), content);
      }
      const host = await startPracticeHost(system);
      await use(host);
      await host.close();
      rmSync(folder, { recursive: true });
    },
    { scope: "worker", timeout: 120_000 },
  ],
});

test.use({ world: "demo" });

test("a hero from the unpacked zip rolls, fails and rerolls", { tag: "@main" }, async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player2", { lang: "de" })];
  await grant(gm, "Chatuger", 1);
  const sheet = await openActor(player, "Chatuger");
  await stagePool(player, 8, 20);
  await rollRung(sheet, "climbing", 30);
  await expectResult(card(gm), 20, "Failure");
  await expect(pips(sheet)).toHaveText("2");

  await stagePool(player, 8, 31);
  await rerollButton(card(player)).click();
  await expectResult(card(player), 31, "Erfolg");
  await expect(pips(sheet)).toHaveText("0");
  await expect(card(player).locator(".sc-total")).toHaveCSS("font-family", /Alegreya/);
  await expect(card(player).locator("img.sc-picture")).not.toHaveJSProperty("naturalWidth", 0);
});
