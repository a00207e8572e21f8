/** The steps of an evening that take several clicks. */
import { expect, type Locator } from "@playwright/test";
import { openGmScreen, type ScreenTab } from "../support/gm.ts";
import { closeWindow, entry, openActor, openEntry, opensWindow } from "../support/index.ts";
import { selectToken, sidebar, token, type Table } from "../support/index.ts";
import { button } from "../support/play.ts";
import { enter, rowOf, showActions } from "../support/sheets.ts";
import { clock, posts, type Card, type Seat } from "./seats.ts";

const OWNER = "3";

/** Opens a window, does something in it, and closes it to free the board. */
export async function within<Result>(opening: Promise<Locator>, act: (window: Locator) => Promise<Result>) {
  const window = await opening;
  const result = await act(window);
  await closeWindow(window);
  await expect(window).toHaveCount(0);
  return result;
}

/** Fills in the window that a click opens, and submits it. */
export async function answerPrompt(opener: Locator, fill?: (prompt: Locator) => Promise<unknown>): Promise<void> {
  const prompt = await opensWindow(opener.page(), () => opener.click());
  await fill?.(prompt);
  await prompt.locator("[type=submit]").first().click();
  await expect(prompt).toHaveCount(0);
}

export async function createCharacter({ page }: Seat, name: string): Promise<void> {
  const dialog = await opensWindow(page, async () => (await sidebar(page, "actors")).locator(".create-entry").click());
  await dialog.locator("[name=name]").fill(name);
  await dialog.locator("[name=type]").selectOption("character");
  await closeWindow(await opensWindow(page, () => dialog.locator("[data-action=ok]").click()));
}

export async function handOver(table: Table, { page }: Seat, hero: string, { user }: Seat): Promise<void> {
  const row = entry(await sidebar(page, "actors"), hero);
  await row.hover();
  await answerPrompt(row.locator("[data-command=ownership]"), (dialog) =>
    dialog.locator(`[name=${table.userId(user)}]`).selectOption(OWNER),
  );
}

/** A goblin scout, who spends every point. */
export async function makeWren({ page, say }: Seat, sheet: Locator): Promise<void> {
  const window = await opensWindow(page, () => button(sheet, say("Creation.Stage.blank.open")).click());
  const next = () => window.getByRole("button", { name: say("Creation.next"), exact: true }).click();
  const pick = (name: string) => button(window, new RegExp(`^${name}`)).click();
  const spend = async (values: Record<string, number>) => {
    for (const [key, value] of Object.entries(values)) {
      await window.locator(`[type=radio][name$=".${key}"][value="${value}"]`).click();
    }
  };
  await enter(window.getByRole("textbox"), "Wren");
  await pick("Goblin");
  await next();
  await spend({ dexterity: 5, intelligence: 4, willpower: 4, charisma: 3 });
  await next();
  for (const [skill, training] of Object.entries({
    Stealth: "passion",
    Perception: "experienced",
    Climbing: "experienced",
  })) {
    await button(window, `${skill}: ${say(`Training.${training}`)}`).click();
  }
  await spend({ stealth: 6, perception: 5, "arcane-lore": 5, climbing: 4 });
  await next();
  await pick("Keen Senses");
  await next();
  for (const power of ["Sleep", "Dread"]) await pick(power);
  await next();
  await pick("Dagger");
  await next();
  await expect(window).toContainText(say("Creation.legal"));
  await expect(window.locator("header dd b")).toHaveText(["0", "0", "0", "0", "0", "0", "114"]);
  await button(window, say("Creation.ready")).click();
}

export const onScreen = <Result>(
  { page }: Seat,
  tab: ScreenTab,
  act: (screen: Locator) => Promise<Result>,
): Promise<Result> => within(openGmScreen(page, tab), act);

const openAdventure = async ({ page }: Seat): Promise<Locator> =>
  openEntry(await sidebar(page, "journal"), "Geborgter Schlaf");

interface Asked {
  task: string;
  rules: "pool" | "d20";
  /** Whose token the GM selects. Without one, the party is asked. */
  hero?: string;
  /** On whose sheet the link stands, if not in the journal. */
  npc?: string;
  /** Of two links for one task, the second is the easier. */
  easier?: boolean;
}

/** The GM clicks the megaphone of one of the adventure's links. */
export async function ask(gm: Seat, { task, rules, hero, npc, easier }: Asked): Promise<Card> {
  if (hero) await selectToken(token(gm.page, hero));
  const card = await within(npc ? openActor(gm.page, npc) : openAdventure(gm), (window) => {
    const links = window.locator(`.sc-link[data-rules=${rules}]:has([data-tooltip-text*="· ${task}"])`);
    return posts(gm, () => button(links.nth(easier ? 1 : 0), gm.say("Link.request")).click());
  });
  // With Shift, a click lets go of the token.
  if (hero) await selectToken(token(gm.page, hero), { add: true });
  return card;
}

/** A weapon or a spell, with the pool. */
export const use = (seat: Seat, user: string, item: string, targets: string[]): Promise<Card> =>
  within(openActor(seat.page, user), async (sheet) => {
    await showActions(sheet);
    return posts(seat, () =>
      answerPrompt(rowOf(sheet, item).locator("[data-action=useItem][data-rules=pool]"), async (picker) => {
        for (const target of targets) await picker.getByLabel(target).first().check();
      }),
    );
  });

export const tick = (gm: Seat, name: string): Promise<void> =>
  button(clock(gm, name), gm.say("Clock.tick", { name })).click();
