/** The people at the table, and what all of them do with a card. */
import { expect, type Locator, type Page } from "@playwright/test";
import type { UserName } from "../../../preview/shared/protocol.ts";
import { readLanguage } from "../../../scripts/lib/languages.ts";
import type { Table } from "../support/index.ts";
import { cards, expectResult, part, stagePool } from "../support/play.ts";
import { stageDice } from "../support/dice.ts";

export interface Seat {
  page: Page;
  user: UserName;
  /** A string of the interface in this user's language, by its key below `SC.`. */
  say: (key: string, placeholders?: Record<string, string | number>) => string;
}

export async function sit(table: Table, user: UserName, lang: "de" | "fr" | "en"): Promise<Seat> {
  const strings = readLanguage(lang);
  const say: Seat["say"] = (key, placeholders = {}) => {
    const text = strings[`SC.${key}`];
    if (!text) throw new Error(`lang/${lang} has no string SC.${key}.`);
    return text.replace(/\{(\w+)\}/g, (_, name: string) => String(placeholders[name]));
  };
  return { page: await table.join(user, { lang }), user, say };
}

/** One card, as each user sees it. */
export type Card = (viewer: Seat) => Locator;

/** Does something that posts a card. */
export async function posts({ page }: Seat, act: () => Promise<unknown>): Promise<Card> {
  const before = await cards(page).count();
  await act();
  await expect(cards(page)).toHaveCount(before + 1);
  const id = await page.locator("#chat [data-message-id]:has(.sc-card)").last().getAttribute("data-message-id");
  return (viewer) => viewer.page.locator(`#chat [data-message-id="${id}"] .sc-card`);
}

/** A pool of so many dice and their sum, or a d20's face and the total that it makes. */
export type Throw = { dice: number; total: number } | { d20: number; total: number };

export const stage = ({ page }: Seat, thrown: Throw): Promise<void> =>
  "dice" in thrown ? stagePool(page, thrown.dice, thrown.total) : stageDice(page, 20, [thrown.d20]);

/** Rolls what the card proposes first for this hero. */
export async function roll(seat: Seat, card: Card, hero: string, thrown: Throw): Promise<Locator> {
  const row = part(card(seat), hero);
  await stage(seat, thrown);
  await row.locator("[data-sc-action=answer]").first().click();
  return row;
}

/** The same, and the roller sees this outcome, or in a fight the verdict of this key. */
export async function answer(seat: Seat, card: Card, hero: string, thrown: Throw, outcome: string): Promise<Locator> {
  const row = await roll(seat, card, hero, thrown);
  await expectResult(row, thrown.total, seat.say(outcome.includes(".") ? outcome : `Outcome.${outcome}`));
  return row;
}

export const clock = ({ page }: Seat, name: string): Locator => page.locator("#sc-clocks li", { hasText: name });

export async function expectClock(seats: Seat[], name: string, value: number, size: number): Promise<void> {
  for (const seat of seats) await expect(clock(seat, name)).toContainText(seat.say("Clock.count", { value, size }));
}
