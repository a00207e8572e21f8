// An actor's money, which stands above its gear.
import { noteOf, type Account, type Receipt } from "../../books/account.ts";
import { moneyAccount } from "../../data/accounts.ts";
import type { Creature } from "../../data/actors/lookup.ts";
import { countedName } from "../../data/items/gear.ts";
import { moneyName, moneyText, usesMoney } from "../../data/money.ts";
import { labelText, timeFormat, translate } from "../../platform/i18n.ts";
import { isCoins, worthAsMoney } from "../../play/money/coins.ts";
import { MoneyNote } from "../../play/money/ledger.ts";
import { isUsePayment } from "../../play/uses/payment.ts";
import { sum } from "../../rules/dice.ts";
import { shortened } from "../../text/shortened.ts";
import { ledgerOf, type LedgerLine } from "./ledger.ts";

export interface Purse {
  unit: string;
  value: number;
  lines: LedgerLine[];
  /** For a GM: a button for each stack of coins that is still gear. */
  coins: { id: string; label: string }[];
}

/** What it was for, and with whom unless that says it already. */
function wordsFor(receipt: Receipt): string[] {
  const note = noteOf(MoneyNote, receipt);
  if (!note) return [translate(isUsePayment(receipt.deed) ? "SC.Money.Line.use" : "SC.Advance.Kind.typed")];
  const { kind, label, quantity = 1, other = "" } = note;
  const name = shortened(other, 60);
  const subject = label ? countedName(shortened(labelText(label), 60), quantity) : name;
  return [translate(`SC.Money.Line.${kind}`, { subject }), ...(label && name ? [name] : [])];
}

/** One for each deed. A payment that was called off has none. */
function linesOf(account: Account): LedgerLine[] {
  const times = timeFormat();
  return [...account.count.deeds].flatMap(([key, receipts]) => {
    const moves = receipts.flatMap((receipt) => account.moveOf(receipt) ?? []);
    const amount = sum(moves.map(({ from, to }) => to - from));
    const [first] = receipts;
    if (!first || !amount) return [];
    const [why = "", ...details] = [...wordsFor(first), times.format(first.at)];
    return { key, why, details: details.join(" · "), amount };
  });
}

/** The label of the button that converts this gear. Blank: this user has none. */
function conversionOf(item: Item.Implementation): string {
  const worth = game.user.isGM ? worthAsMoney(item) : 0;
  return worth ? translate("SC.Money.convert", { item: shortened(item.displayName, 40), sum: moneyText(worth) }) : "";
}

/** An empty one that has never held anything, as a wolf's, shows only if `keepsEmpty`. */
export function purseOf(actor: Creature, keepsEmpty: boolean): Purse | null {
  if (!usesMoney()) return null;
  const account = moneyAccount(actor);
  const lines = ledgerOf(account, linesOf(account));
  const coins = actor.items
    .filter(isCoins)
    .map((item) => ({ id: item.id ?? "", label: conversionOf(item) }))
    .filter(({ label }) => label);
  const isShown = keepsEmpty || lines.length > 0 || coins.length > 0;
  return isShown ? { unit: moneyName(), value: account.value, lines, coins } : null;
}
