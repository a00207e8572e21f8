// Giving gear and money from a sheet.
import type { Creature } from "../../data/actors/lookup.ts";
import { countedName, quantityOf } from "../../data/items/gear.ts";
import { requireNumber } from "../../data/limits.ts";
import { participantOf } from "../../data/messages/participant.ts";
import { moneyText } from "../../data/money.ts";
import { translate } from "../../platform/i18n.ts";
import { notify, Refusal } from "../../platform/refusal.ts";
import { giftText, underWay } from "../../play/giving/gifts.ts";
import { give, giveMoney, shareAmongParty } from "../../play/giving/give.ts";
import { requireCreature, requireLiving } from "../../play/guards.ts";
import { moneyOf } from "../../play/money/ledger.ts";
import { creaturesAmong, party, targetedCreatures } from "../../play/party.ts";
import { tokenOption, type Option } from "../options.ts";
import { ask } from "../windows/prompt.ts";

/** What this actor has given away and has not arrived, in a sentence each. */
export const giftNotes = (actor: Creature): { key: string; text: string }[] =>
  underWay(actor).map((gift) => ({
    key: gift.id,
    text: translate("SC.Give.waits", { item: giftText(gift), name: gift.to.name }),
  }));

/** Targeted tokens first, then the party, then the user's own actors. A player learns of nobody else. */
function receiversFor(giver: Actor.Implementation | null): Option[] {
  const own = creaturesAmong(game.actors).filter((actor) => actor.isOwner && actor.hasPlayerOwner);
  const groups = { targeted: targetedCreatures(), party: party(), others: own };
  const listed = Object.entries(groups).flatMap(([group, actors]) => actors.map((actor) => ({ group, actor })));
  return listed
    .filter(({ actor }, index) => actor !== giver && listed.findIndex((other) => other.actor === actor) === index)
    .map(({ group, actor }) => ({ ...tokenOption(actor), group: translate(`SC.Give.Group.${group}`) }));
}

const EVERYONE = "party";

/** Where there is enough for all, the party as a whole is among them. */
function choicesFor(giver: Actor.Implementation | null, held: number): Option[] {
  const [choices, members] = [receiversFor(giver), party().length];
  if (!choices.length) throw new Refusal("SC.Give.nobody");
  const everyone = { value: EVERYONE, label: translate("SC.Give.shares"), group: translate("SC.Give.Group.party") };
  return members > 1 && held >= members ? [...choices, everyone] : choices;
}

const receiverAmong = (choices: Option[], uuid: string): Creature =>
  requireLiving({ uuid, name: choices.find(({ value }) => value === uuid)?.label ?? "" });

/** A gift that has to wait says so by itself. */
function tellGiven(item: string, giver: Creature, receiver: Creature): void {
  if (underWay(giver).some((gift) => gift.to.uuid === receiver.uuid)) return;
  const names = { item, name: participantOf(receiver).name, giver: participantOf(giver).name };
  notify("info", translate("SC.Give.received", names));
}

export async function giveAndTell(
  item: Item.Implementation,
  to: Actor.Implementation,
  quantity?: number,
): Promise<void> {
  const [giver, receiver] = [requireCreature(item.actor), requireCreature(to)];
  const given = countedName(item.displayName, quantity ?? quantityOf(item));
  await give(item, receiver, quantity);
  tellGiven(given, giver, receiver);
}

async function shareAndTell(item: Item.Implementation, quantity: number): Promise<void> {
  const share = await shareAmongParty(item, quantity);
  notify("info", translate("SC.Give.shared", { item: countedName(item.displayName, share) }));
}

export function askForPayee(giver: Creature): void {
  const choices = choicesFor(giver, moneyOf(giver));
  ask({
    heading: "SC.Money.give",
    about: giver.uuid,
    subject: participantOf(giver).name,
    fields: [
      { name: "amount", label: "SC.Money.sum" },
      { name: "receiver", label: "SC.Give.receiver", choices, hint: "SC.Give.hint" },
    ],
    button: "SC.Give.give",
    async answer(typed) {
      const [uuid = "", amount] = [typed.text("receiver"), requireNumber("share", typed.text("amount"))];
      if (uuid === EVERYONE) {
        return notify("info", translate("SC.Give.shared", { item: moneyText(await shareAmongParty(giver, amount)) }));
      }
      const receiver = receiverAmong(choices, uuid);
      await giveMoney(giver, receiver, amount);
      tellGiven(moneyText(amount), giver, receiver);
    },
  });
}

export function askForReceiver(item: Item.Implementation): void {
  const quantity = quantityOf(item);
  const choices = choicesFor(item.actor, quantity);
  ask({
    heading: "SC.Give.title",
    about: item.uuid,
    subject: item.displayName,
    // A single piece that becomes a stack meanwhile gets the field too, so that the rest does not go with it.
    fields: () => [
      { name: "receiver", label: "SC.Give.receiver", choices, hint: "SC.Give.hint" },
      ...(Math.max(quantity, quantityOf(item)) > 1
        ? [{ name: "quantity", label: "SC.Sheet.Item.quantity", value: quantity || 1 }]
        : []),
    ],
    button: "SC.Give.give",
    answer: (typed) => {
      const uuid = typed.text("receiver") ?? "";
      if (uuid === EVERYONE) return shareAndTell(item, requireNumber("share", typed.text("quantity")));
      const receiver = receiverAmong(choices, uuid);
      return giveAndTell(
        item,
        receiver,
        quantityOf(item) ? requireNumber("share", typed.text("quantity") ?? "1") : undefined,
      );
    },
  });
}
