/** From an empty world to the first purchase, by clicks. Only the dice are staged. */
import { GAINS, LUCK } from "./campaign/figures.ts";
import {
  answerPrompt,
  ask,
  createCharacter,
  handOver,
  makeWren,
  onScreen,
  tick,
  use,
  within,
} from "./campaign/moves.ts";
import { answer, clock, expectClock, roll, sit, stage } from "./campaign/seats.ts";
import { addToCombat, closeWindow, dragToBoard, expect, openActor, opensWindow } from "./support/index.ts";
import { sidebar, stageDice, test, token, trackerCommand } from "./support/index.ts";
import { button, card, confirm, expectResult, part, pips, rerollButton } from "./support/play.ts";

const HEROES = ["Zetsan", "Chatuger", "Orelius", "Wren"];
const HEALTH = "[name='system.health.value']";
const [SEAL, DOOR, BETRAYAL] = ["Das Mottensiegel", "Die Turmtür", "Pims Verrat"];
const NOTE = "Er bringt sogar eine Wurst mit.";

test("a German GM and a French and an English player play the adventure, and read a true recap", async ({ table }) => {
  test.setTimeout(400_000);
  const seats = await Promise.all([sit(table, "gm", "de"), sit(table, "player1", "fr"), sit(table, "player2", "en")]);
  const [gm, fr, en] = seats;
  const expectAlarm = (value: number) => expectClock(seats, "Alarm", value, 6);

  await test.step("the GM starts the adventure, hands out the heroes and keeps a clock of her own", async () => {
    const welcome = gm.page.locator("#sc-welcome");
    for (const choice of ["both", "texts", "adventure"]) await welcome.locator(`button[data-key=${choice}]`).click();
    await confirm(gm.page);
    await expect(welcome).toHaveCount(0);
    await closeWindow(gm.page.locator(".journal-sheet"));
    await createCharacter(gm, "Neu");
    for (const hero of ["Zetsan", "Chatuger"]) await handOver(table, gm, hero, fr);
    for (const hero of ["Orelius", "Neu"]) await handOver(table, gm, hero, en);
    await onScreen(gm, "clocks", (screen) =>
      answerPrompt(button(screen, gm.say("Clock.new")), async (prompt) => {
        await prompt.locator("[name=title]").fill(BETRAYAL);
        await prompt.getByLabel(gm.say("Clock.hidden")).check();
      }),
    );
    await tick(gm, BETRAYAL);
    await expectClock([gm], BETRAYAL, 1, 6);
    await onScreen(gm, "clocks", (screen) =>
      expect(screen.locator("[name=raceClock] :checked, [name=raceDanger] :checked")).toHaveText([DOOR, "Alarm"]),
    );
    await expectAlarm(0);
  });

  await test.step("a player makes Wren, and the GM approves", async () => {
    await within(openActor(en.page, "Neu"), async (sheet) => {
      await makeWren(en, sheet);
      const waiting = sheet.getByText(en.say("Creation.Stage.ready.heading"));
      await expect(waiting).toBeVisible();
      await onScreen(gm, "characters", async (screen) => {
        await screen.getByRole("button", { name: gm.say("Creation.approve"), exact: true }).click();
        await expect(waiting).toHaveCount(0);
      });
    });
    for (const name of ["Zetsan", "Chatuger", "Orelius", "Hinz"]) await dragToBoard(gm.page, name);
  });

  await test.step("the bakery: Zetsan bargains well, but does not know the symbol", async () => {
    await stage(gm, { dice: 6, total: 22 });
    const fee = await ask(gm, { npc: "Berta Korn", task: "Der Lohn", rules: "pool" });
    await expect(part(fee(en), "Berta Korn").locator(".sc-total")).toHaveText("22");
    await expect(fee(fr)).toContainText("Marchandage");
    await answer(fr, fee, "Zetsan", { dice: 7, total: 25 }, "success");
    for (const seat of seats) await expect(fee(seat)).toContainText(seat.say("Request.group.success"));

    const symbol = await ask(gm, { hero: "Zetsan", task: "Das Mottenzeichen", rules: "pool" });
    const row = await answer(fr, symbol, "Zetsan", { dice: 7, total: 22 }, "failure");
    await expect(row).toContainText(fr.say("Points.gained.one", { count: 1 }));
  });

  await test.step("the library: no roll to ask nicely, and a second attempt with the book", async () => {
    const odile = await ask(gm, { hero: "Zetsan", task: "Schwester Odile", rules: "d20" });
    await expect(part(odile(fr), "Zetsan").locator(".sc-verdict")).toHaveText(fr.say("Outcome.success"));
    await onScreen(gm, "party", (screen) => {
      const attempt = screen.locator("li[data-task]", { hasText: "Das Mottenzeichen" });
      return answerPrompt(button(attempt, gm.say("Screen.reopen", { name: "Zetsan" })));
    });
    const book = await ask(gm, { hero: "Zetsan", task: "Das Mottenzeichen", rules: "pool", easier: true });
    await answer(fr, book, "Zetsan", { dice: 7, total: 26 }, "success");
  });

  await test.step("the way in: the lock opens at a cost, and Orelius shines on the rock face", async () => {
    const lock = await ask(gm, { hero: "Zetsan", task: "Das Gartentor", rules: "pool" });
    await answer(fr, lock, "Zetsan", { dice: 9, total: 29 }, "failure");
    await expectAlarm(1);
    await expect(lock(fr)).not.toContainText("klemmt");
    await answerPrompt(button(lock(gm), gm.say("Ruling.cost")), (prompt) =>
      expect(prompt.getByLabel(gm.say("Clock.ofCost")).locator(":checked")).toHaveText("Alarm"),
    );
    await expect(lock(en)).toContainText("Das Tor klemmt hinter ihnen.");
    await expectAlarm(1);

    const rock = await ask(gm, { hero: "Orelius", task: "Die Felswand", rules: "d20" });
    await expect(rock(gm)).toContainText(gm.say("Request.difficulty", { difficulty: 14 }));
    await answer(en, rock, "Orelius", { d20: 20, total: 27 }, "criticalSuccess");
    await expect(rock(en)).not.toContainText("14");
    await answerPrompt(button(rock(gm), gm.say("Ruling.note")), (prompt) => prompt.getByRole("textbox").fill(NOTE));
    await expect(rock(fr)).toContainText(NOTE);
  });

  await test.step("the guards: Orelius misreads them in secret, and Chatuger's threats fail", async () => {
    const look = await ask(gm, { hero: "Orelius", task: "Die Wächter beobachten", rules: "pool" });
    const row = await roll(en, look, "Orelius", { dice: 6, total: 8 });
    await expectResult(part(look(gm), "Orelius"), 8, gm.say("Outcome.criticalFailure"));
    await expect(row.locator(".sc-verdict")).toHaveText(en.say("Card.blind"));

    await stage(gm, { dice: 5, total: 24 });
    const talk = await ask(gm, { hero: "Chatuger", npc: "Hinz", task: "Die Wächter beschwatzen", rules: "pool" });
    await answer(fr, talk, "Chatuger", { dice: 7, total: 20 }, "failure");
    await tick(gm, "Alarm");
    await expectAlarm(2);
  });

  await test.step("the fight: Hinz wounds Chatuger, and gives up after one blow", async () => {
    for (const name of ["Hinz", "Chatuger"]) await addToCombat(token(gm.page, name));
    const tracker = await sidebar(gm.page, "combat");
    await expect(tracker.locator(".combatant")).toHaveCount(2);
    await stageDice(gm.page, 20, [10, 10]);
    await trackerCommand(gm.page, "rollAll");
    await expect(tracker.locator(".token-initiative")).toHaveText(["13", "12"]);
    await trackerCommand(gm.page, "next");

    await stage(gm, { dice: 6, total: 30 });
    await stageDice(gm.page, 8, [4]);
    const halberd = await use(gm, "Hinz", "Hellebarde", ["Chatuger"]);
    await answer(fr, halberd, "Chatuger", { dice: 10, total: 27 }, "Fight.parry.failure");
    await expect(halberd(fr).locator(".sc-dealt")).toContainText(fr.say("Use.dealt.wound", { amount: 4 }));

    // The die's 1, two levels and a critical success, less 1 of armour.
    await stage(fr, { dice: 10, total: 44 });
    await stageDice(fr.page, 6, [1]);
    await stage(gm, { dice: 6, total: 21 });
    const sword = await use(fr, "Chatuger", "Épée", ["Hinz"]);
    await expect(sword(en).locator(".sc-dealt")).toContainText(en.say("Use.dealt.wound", { amount: 7 }));
    expect(await part(sword(en), "Hinz").innerHTML()).not.toMatch(/armour|Melee|data-face/);
    await within(openActor(gm.page, "Hinz"), (sheet) => expect(sheet.locator(HEALTH)).toHaveValue("3"));
    await trackerCommand(gm.page, "end");
    await tick(gm, "Alarm");
    await expectAlarm(3);
  });

  await test.step("the tower: the seal gives way before the alarm", async () => {
    const seal = await ask(gm, { task: SEAL, rules: "pool", easier: true });
    await answer(fr, seal, "Zetsan", { dice: 9, total: 35 }, "success");
    await expectClock(seats, DOOR, 2, 6);
    const wren = await answer(en, seal, "Wren", { dice: 9, total: 20 }, "failure");
    await expect(wren).toContainText(en.say("Obstacle.ownAward"));
    await expectAlarm(4);
    await answer(fr, seal, "Chatuger", { dice: 10, total: 36 }, "success");
    await answer(en, seal, "Orelius", { dice: 8, total: 34 }, "success");
    for (const seat of seats) await expect(clock(seat, DOOR)).toContainText(seat.say("Clock.full"));
  });

  await test.step("the sleeper: Zetsan fails to resist, and is shaken awake", async () => {
    const sleep = await use(gm, "Magister Mohn", "Schlaf", HEROES);
    await expect(sleep(gm)).toContainText(gm.say("Use.resistedAt", { difficulty: 22 }));
    await answer(en, sleep, "Orelius", { dice: 8, total: 30 }, "Fight.resist.success");
    await answer(en, sleep, "Wren", { dice: 8, total: 25 }, "Fight.resist.success");
    await answer(fr, sleep, "Chatuger", { dice: 6, total: 23 }, "Fight.resist.success");
    await answer(fr, sleep, "Zetsan", { dice: 6, total: 15 }, "Fight.resist.failure");
    await expect(sleep(en).locator(".sc-dealt")).toHaveText(/Asleep/);
    await expect(sleep(fr)).not.toContainText(/\b22\b|Mana/);
    await within(openActor(fr.page, "Zetsan"), async (sheet) => {
      const wake = button(sheet, fr.say("Conditions.remove", { condition: "Endormi" }));
      await wake.click();
      await expect(wake).toHaveCount(0);
      await expect(pips(sheet)).toHaveText("4");
    });
    await tick(gm, "Alarm");
    await expectAlarm(5);
  });

  await test.step("the wall: Chatuger pays a point, and Zetsan runs for it", async () => {
    const wall = await ask(gm, { hero: "Chatuger", task: "Die Gartenmauer", rules: "pool" });
    const row = await answer(fr, wall, "Chatuger", { dice: 8, total: 21 }, "failure");
    await stage(fr, { dice: 8, total: 28 });
    await rerollButton(row).click();
    for (const seat of seats) await expectResult(part(wall(seat), "Chatuger"), 28, seat.say("Outcome.success"));

    const run = await ask(gm, { hero: "Zetsan", task: "Durch die Wache", rules: "d20" });
    await expect(run(fr)).toContainText(fr.say("Request.difficulty", { difficulty: 12 }));
    await answer(fr, run, "Zetsan", { d20: 9, total: 12 }, "success");
    await expectResult(part(run(gm), "Zetsan"), 12, gm.say("Outcome.success"));
  });

  await test.step("morning: the GM closes the clocks and ends the evening", async () => {
    await onScreen(gm, "clocks", async (screen) => {
      for (const name of ["Alarm", DOOR]) {
        await button(screen.locator("li[data-clock]", { hasText: name }), gm.say("Clock.close")).click();
        await expect(clock(gm, name)).toHaveCount(0);
      }
      const attempts = await screen.locator("li[data-task]").count();
      await answerPrompt(button(screen, gm.say("Evening.title")), async (window) => {
        await expect(window).toContainText(gm.say("Evening.attempts.other", { count: attempts }));
        await window.locator("[name=experience]").fill("12");
        await expect(window.locator(".sc-value")).toHaveText(["+12", "+12", "+12", "+12"]);
        // A world with rests heals by them.
        await expect(window).not.toContainText("→ 14");
      });
      await closeWindow(gm.page.locator(".journal-sheet:has(.sc-recap)"));
    });
  });

  await test.step("both players are told in their own language, and read the recap in the GM's language", async () => {
    const told = (key: string, placeholders = {}) => gm.say(`Recap.${key}`, placeholders);
    for (const { page, say } of [fr, en]) {
      const entries = (await sidebar(page, "journal")).locator(".entry-name");
      await expect(entries.filter({ hasText: /Geborgter Schlaf|Verrat/ })).toHaveCount(0);
      await expect(entries.filter({ hasText: told("name", { evening: 1, date: "" }) })).toHaveCount(1);
      await expect(card(page)).toContainText(say("Evening.ended", { evening: 1 }));
      await expect(card(page).getByRole("listitem")).toHaveText(HEROES.toSorted().map((name) => `${name} +12`));
      const opening = opensWindow(page, () => button(card(page), say("Evening.read")).click());
      await within(opening, async (journal) => {
        const recap = journal.locator(".sc-recap");
        await expect(recap.locator("ol p")).toHaveText([
          "Das Gartentor Zetsan · Schlösser öffnen",
          "Erfolg, aber … Das Tor klemmt hinter ihnen.",
          "Die Felswand Orelius · Körper STÄ",
          `Kritischer Erfolg · ${NOTE}`,
          "Schwert Chatuger gegen Hinz",
          "Kritischer Erfolg",
          "Die Gartenmauer Chatuger · Klettern",
          "Neuwurf von 21 auf 28: Erfolg",
        ]);
        await expect(recap.locator("ul li")).toContainText([
          told("clockFull", { name: DOOR }),
          told("clock", { name: "Alarm", value: 5, size: 6 }),
        ]);
        const cells = (table: number) => recap.locator("tbody").nth(table).locator("th, td");
        await expect(cells(0)).toHaveText(
          LUCK.flatMap((row) => [row.name, told("outOf", row), row.expected, row.surplus]),
        );
        await expect(cells(1)).toHaveText(GAINS.flat());
        // The hidden clock, the blind check, the two hidden difficulties, and what the NPCs are made of.
        await expect(recap).not.toContainText(/Verrat|beobachten|Fehlschlag|14|22|Nahkampf|Rüstung|Mana|Lebenspunkte/);
      });
      expect(await page.content()).not.toContain(BETRAYAL);
    }
  });

  await test.step("Wren spends her experience", async () => {
    const sheet = await openActor(en.page, "Wren");
    const experience = sheet.locator(".sc-experience");
    await expect(experience).toHaveText("12");
    await sheet.locator("[data-action=tab][data-tab=experience]").click();
    await button(sheet, en.say("Advance.raise", { name: "Perception", next: 6, price: 12 })).click();
    await expect(experience).toHaveText("0");
    const seen = await openActor(gm.page, "Wren");
    await expect(seen.locator("[data-skill=perception] .sc-value")).toHaveText("6");
  });
});
