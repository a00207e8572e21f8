// The experience tab of a character's sheet.
import type { Character } from "../../data/actors/lookup.ts";
import { accountOf } from "../../data/accounts.ts";
import { formatNumber, labelText, timeFormat, translate } from "../../platform/i18n.ts";
import { experienceLines, newestPurchase, type ExperienceLine } from "../../play/advancement/ledger.ts";
import { ledgerOf, type LedgerLine } from "../sheets/ledger.ts";
import { offersFor, type OfferList } from "./offers.ts";

interface AdvancementView {
  lists: OfferList[];
  /** Newest first. */
  lines: LedgerLine[];
}

/** "Strength 4", or the name of what has no value. */
export function boughtText({ label, bought }: ExperienceLine): string {
  const name = labelText(label);
  return bought?.type === "attribute" || bought?.type === "skill" ? `${name}\u00a0${formatNumber(bought.value)}` : name;
}

function linesOf(actor: Character, canSpend: boolean): LedgerLine[] {
  const times = timeFormat();
  const refundable = canSpend && newestPurchase(actor)?.receipt.id;
  const booked = Object.entries(experienceLines(actor)).map(([key, line]): LedgerLine => {
    const { kind, at, amount, refunded } = line;
    const [why = "", ...details] = [boughtText(line), translate(`SC.Advance.Kind.${kind}`), times.format(at)].filter(
      Boolean,
    );
    const refund = key === refundable ? translate("SC.Advance.refundThis", { name: why, price: 0 - amount }) : "";
    return { key, why, details: details.join(" · "), amount, isRefunded: refunded, refund };
  });
  return ledgerOf(accountOf(actor, "experience"), booked);
}

export const advancementOf = (actor: Character, canSpend: boolean): AdvancementView => ({
  lists: canSpend ? offersFor(actor) : [],
  lines: linesOf(actor, canSpend),
});
