// What the buttons of an actor's sheet do, by their `data-action`.
import { isCreature, type Creature } from "../../data/actors/lookup.ts";
import { isItemType, type ItemType } from "../../data/items/types.ts";
import { isSkill } from "../../documents/item.ts";
import { valueAt } from "../../platform/value-at.ts";
import { convertToMoney } from "../../play/money/coins.ts";
import { showItem } from "../../play/show-item.ts";
import { TRAININGS } from "../../rules/advantages.ts";
import { toggleCondition } from "../conditions/view.ts";
import { approveAsking } from "../creation/progress.ts";
import { openCreation } from "../openers.ts";
import { startChallenge, startRoll } from "../rolling/start.ts";
import { rulesOn, useClicked } from "../uses/start.ts";
import { grantWithReason } from "./chance.ts";
import { askForPayee, askForReceiver } from "./giving.ts";
import { groupsOf, rowContextOf } from "./lists.ts";
import { askForItem, takeSkills } from "./new-items.ts";
import { queued, itemAt, store } from "./saving.ts";
import { confirmDeletion, openSheet } from "./shared.ts";
import { moveItem, sortByName } from "./sorting.ts";

interface Sheet {
  actor: Actor.Implementation;
  isEditable: boolean;
  reveal(item: Item.Implementation | undefined): Promise<void>;
}

type Action = (actor: Creature, button: HTMLElement, event: MouseEvent, sheet: Sheet) => unknown;
type Handler = (this: Sheet, event: MouseEvent, button: HTMLElement) => unknown;

function forReaders(action: Action): Handler {
  return function (event, button) {
    const { actor } = this;
    return isCreature(actor) && action(actor, button, event, this);
  };
}

function forOwners(action: Action): Handler {
  return function (event, button) {
    return this.isEditable && forReaders(action).call(this, event, button);
  };
}

/** An action on the item of the button's row. */
function onItem(action: (item: Item.Implementation, actor: Creature, button: HTMLElement) => unknown): Handler {
  return forOwners((actor, button) => {
    const item = itemAt(actor, button);
    return item && action(item, actor, button);
  });
}

/** An action on the list that the button names. */
function onList(action: (actor: Creature, type: ItemType, sheet: Sheet) => unknown): Handler {
  return forOwners(
    (actor, { dataset }, _event, sheet) => isItemType(dataset.type) && action(actor, dataset.type, sheet),
  );
}

/** The item so many rows further down in the same group. */
function neighbourOf(actor: Creature, item: Item.Implementation, rows: number): Item.Implementation | undefined {
  const groups = isItemType(item.type) ? groupsOf(item.type, rowContextOf(actor)) : [];
  const members = groups.find((group) => group.members.includes(item))?.members ?? [];
  return members[members.indexOf(item) + rows];
}

export const ACTOR_ACTIONS: Record<string, Handler> = {
  roll: forOwners((actor, button, event) => {
    const rules = rulesOn(button);
    const { skill, attribute } = button.closest<HTMLElement>("[data-skill], [data-attribute]")?.dataset ?? {};
    return startRoll(actor, skill ? { rules, skill } : { rules, attribute }, event);
  }),
  useItem: forOwners((_actor, button, event) => useClicked(event, button)),
  challenge: forOwners((actor) => startChallenge(actor)),

  grant: forOwners((actor, button) => actor.grantChance(Number(button.dataset.amount))),
  toggleCondition: forOwners(toggleCondition),
  grantWithReason: forOwners(grantWithReason),

  openCreation: forOwners((actor) => openCreation(actor)),
  approve: forOwners(approveAsking),

  createItem: onList((actor, type, sheet) => askForItem(actor, type, (item) => sheet.reveal(item))),
  sortByName: onList((actor, type) => queued(() => sortByName(actor, type))),
  takeStockSkills: forOwners(takeSkills),

  openItem: forReaders((actor, button) => openSheet(itemAt(actor, button))),
  showItem: onItem((item) => showItem(item)),
  giveItem: onItem(askForReceiver),
  giveMoney: forOwners(askForPayee),
  convertCoins: forOwners((actor, { dataset }) => {
    const coins = actor.items.get(dataset.coins ?? "");
    return coins && convertToMoney(coins);
  }),
  moveItem: onItem((item, actor, { dataset }) =>
    queued(() => moveItem(actor, item, neighbourOf(actor, item, Number(dataset.by)))),
  ),
  deleteItem: onItem(async (item) => (await confirmDeletion(item.displayName)) && item.delete()),
  toggleItem: onItem((item, _actor, { dataset: { path = "" } }) =>
    queued(() => store(item, path, !valueAt(item, path))),
  ),
  train: onItem((item) =>
    queued(async () => {
      if (!isSkill(item)) return;
      await store(item, "system.training", TRAININGS[TRAININGS.indexOf(item.system.training) + 1] ?? TRAININGS[0]);
    }),
  ),
};
