import { accountOf } from "../../data/accounts.ts";
import { chanceLines, type ChanceLine } from "../../data/actors/chance-ledger.ts";
import { requireNumber } from "../../data/limits.ts";
import { isInAudience } from "../../data/messages/check.ts";
import type { Creature } from "../../data/actors/lookup.ts";
import { labelText, timeFormat, translate, translateCount } from "../../platform/i18n.ts";
import { ask } from "../windows/prompt.ts";

/** Beyond this nobody counts pips: the number beside them says it. */
const MOST_PIPS = 8;

interface Line {
  why: string;
  details: string;
  amount: number;
}

export interface Chance {
  value: number;
  pips: { held: boolean }[];
  /** Newest first. */
  lines: (Line & { when: string })[];
}

function lineOf({ kind, label, amount, paid, forgiven, audience }: ChanceLine): Line | undefined {
  // An entry that moved nothing would tell an outsider of a paid reroll just by being there.
  if (!isInAudience(audience))
    return amount ? { why: translate("SC.Sheet.Ledger.private"), details: "", amount } : undefined;
  const [why = "", ...details] = [
    labelText(label),
    translate(`SC.Sheet.Ledger.Kind.${kind}`),
    paid ? translateCount("SC.Sheet.Ledger.paid", paid) : "",
    paid && amount + paid > 0 ? translateCount("SC.Books.earned", amount + paid) : "",
    forgiven ? translateCount("SC.Sheet.Ledger.forgiven", forgiven) : "",
  ].filter(Boolean);
  return { why, details: details.join(" · "), amount };
}

export function chanceOf(actor: Creature): Chance {
  const { chance } = actor.system;
  const times = timeFormat();
  const lines = Object.values(chanceLines(actor))
    .reverse()
    .flatMap((entry) => {
      const line = lineOf(entry);
      return line ? { ...line, when: times.format(entry.at) } : [];
    });
  const account = accountOf(actor, "chance");
  const opening = account.receipts.length ? account.count.opening.value : chance.value;
  if (opening) lines.push({ when: "", why: translate("SC.Sheet.Ledger.opening"), details: "", amount: opening });
  const length = chance.value > MOST_PIPS ? 1 : Math.min(chance.max, MOST_PIPS);
  return { value: chance.value, pips: Array.from({ length }, (_, index) => ({ held: index < chance.value })), lines };
}

export function grantWithReason(actor: Creature): void {
  ask({
    heading: "SC.Chance.title",
    about: actor.uuid,
    subject: actor.name,
    fields: [
      { name: "amount", label: "SC.Sheet.Chance.amount", value: 1 },
      { name: "reason", label: "SC.Sheet.Chance.reason" },
    ],
    button: "SC.Sheet.Chance.book",
    answer: (typed) => actor.grantChance(requireNumber("grant", typed.text("amount")), typed.text("reason")?.trim()),
  });
}
