// A check's result in one strip, as this viewer may see it.
import type { CheckMessage } from "../../data/messages/check-index.ts";
import { throwOf } from "../../platform/dice-so-nice.ts";
import { formatNumber, translate, translateCount } from "../../platform/i18n.ts";
import { seesDice, seesDifficulty, seesVerdict } from "../../play/audience.ts";
import { targetOf } from "../../rules/check.ts";
import { wordsOf } from "./fight-words.ts";

export interface ResultView {
  /** Blank where there is none to show. */
  total: string;
  /** An outcome or `cost`, for colour; blank where there is no verdict. */
  tone: string;
  icon: string;
  verdict: string;
  remark: string;
}

export const isRolling = ({ id, system }: CheckMessage): boolean =>
  Boolean(throwOf(id) ?? throwOf(system.rival?.id ?? ""));

/** Whether this viewer can be shown everything about the check now. */
export const isOpen = (message: CheckMessage): boolean =>
  seesVerdict(message) && !message.system.isDamaged && !isRolling(message);

export const plainResult = (icon: string, key: string, total = ""): ResultView => ({
  total,
  tone: "",
  icon,
  verdict: translate(key),
  remark: "",
});

function remarkOn({ system: check }: CheckMessage, stated?: number | null): string {
  const target = seesDifficulty(check) ? targetOf(check) : null;
  const remarks = [
    target !== null && target !== stated && translate("SC.Card.against", { target }),
    check.levels > 0 && translateCount("SC.Card.levels", check.levels),
  ];
  return remarks.filter(Boolean).join(" · ");
}

/** `stated` is a difficulty that the card names already. */
export function resultView(message: CheckMessage, stated?: number | null): ResultView {
  const check = message.system;
  if (!seesDice(message)) return plainResult("eye-slash", message.blind ? "SC.Card.blind" : "SC.Card.private");
  if (check.isDamaged) return plainResult("triangle-exclamation", "SC.Card.damaged");
  if (throwOf(message.id)) return plainResult("dice", "SC.Card.rolling");

  const total = check.automatic ? "" : formatNumber(check.total);
  if (check.voided) return plainResult("ban", "SC.Card.voided", total);
  const outcome = isOpen(message) ? check.outcome : null;
  if (!outcome) {
    const critical = check.opposed ? null : check.critical;
    if (critical) return { total, ...wordsOf(message, critical), remark: translate("SC.Card.unjudged") };
    if (!check.opposed) return plainResult("hourglass-half", "SC.Card.unjudged", total);
    const isTie = isOpen(message) && check.rivalTotal !== null;
    return isTie
      ? plainResult("equals", "SC.Opposed.standOff", total)
      : plainResult("hourglass-half", "SC.Opposed.open", total);
  }
  const remark = check.automatic ? translate(`SC.Card.automatic.${check.automatic}`) : remarkOn(message, stated);
  return { total, ...wordsOf(message, outcome), remark };
}
