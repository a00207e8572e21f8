// What the buttons of the experience tab do. Each acts on what it showed, and on nothing that has come since.
import * as v from "valibot";
import { parseOrRefuse, requireNumber } from "../../data/limits.ts";
import { grantExperience } from "../../play/advancement/awards.ts";
import { AdvanceType } from "../../play/advancement/ledger.ts";
import { buyAdvance, refundLine } from "../../play/advancement/purchases.ts";
import { ask } from "../windows/prompt.ts";

const Shown = v.pipe(v.string(), v.transform(Number));
const Offer = v.object({
  type: AdvanceType,
  key: v.string(),
  next: Shown,
  price: Shown,
});

function askForAward(actor: Actor.Implementation): void {
  ask({
    heading: "SC.Advance.award",
    about: actor.uuid,
    subject: actor.name,
    fields: [
      { name: "amount", label: "SC.Sheet.experience", value: 1, hint: "SC.Advance.awardHint" },
      { name: "reason", label: "SC.Sheet.Chance.reason" },
    ],
    button: "SC.Sheet.Chance.book",
    answer: (typed) =>
      grantExperience(actor, requireNumber("award", typed.text("amount")), typed.text("reason")?.trim()),
  });
}

type Handler = (this: { actor: Actor.Implementation }, event: MouseEvent, button: HTMLElement) => unknown;

export const ADVANCEMENT_ACTIONS: Record<string, Handler> = {
  buy(_event, { dataset }) {
    const { type, key, next, price } = parseOrRefuse(Offer, { ...dataset });
    return buyAdvance(this.actor, { type, key }, { next, price });
  },
  refund(_event, { dataset }) {
    return refundLine(this.actor, dataset.line ?? "");
  },
  awardExperience() {
    askForAward(this.actor);
  },
};
