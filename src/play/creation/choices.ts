// The choices of creation. Each is stored on the character at once, unless it would break a limit.
import type { Character } from "../../data/actors/lookup.ts";
import { attributeKeys, houseRules } from "../../data/house-rules.ts";
import { findByIdentifier } from "../../data/items/identity.ts";
import { isItemType, type ItemType } from "../../data/items/types.ts";
import { setMarks } from "../../documents/before-approval.ts";
import { addCopies, itemOnOffer } from "../../documents/item-copies.ts";
import { isAdvantage } from "../../documents/item.ts";
import { Refusal } from "../../platform/refusal.ts";
import { breachBy, withEntry, type Build, type ChosenSkill, type CreationLimits } from "../../rules/creation.ts";
import { capOf } from "../advancement/advances.ts";
import { ownSkill } from "../checks/compose.ts";
import { requireCreature, requireOwner } from "../guards.ts";
import {
  buildOf,
  chosenAttribute,
  chosenSkill,
  itemsOfOrigin,
  isPurchased,
  purchasedOfAttribute,
  purchasedOfSkill,
} from "./build.ts";
import { priceOfStack, startingSum } from "./funds.ts";
import { breachText } from "./review.ts";

/** The world's limits, if this user may make this character now. */
export function requireInCreation(actor: Character): CreationLimits {
  requireOwner(requireCreature(actor));
  const limits = houseRules().creation;
  if (!limits) throw new Refusal("SC.Creation.off");
  if (actor.system.approved) throw new Refusal("SC.Creation.over", { name: actor.name });
  return limits;
}

/** A changed character is no longer the one that was handed in. */
async function choose(
  actor: Character,
  change: (build: Build) => Partial<Build>,
  write: () => Promise<unknown>,
): Promise<void> {
  const limits = requireInCreation(actor);
  const before = buildOf(actor);
  const breach = breachBy(before, { ...before, ...change(before) }, limits);
  if (breach) throw new Refusal("SC.Creation.stopped", { reason: breachText(breach) });

  await write();
  if (actor.system.ready) await setMarks(actor, { ready: false });
}

const costsNothing = (): Partial<Build> => ({});

/** Gives the attributes that were never set their starting value. */
export async function beginCreation(actor: Character): Promise<void> {
  const { attributeStart } = requireInCreation(actor);
  const unset = attributeKeys().filter((key) => !actor.system._source.attributes[key]);
  const started = unset.map((key) => [key, { value: attributeStart + purchasedOfAttribute(actor, key) }]);
  const write = (): Promise<unknown> => actor.update({ system: { attributes: Object.fromEntries(started) } });
  if (unset.length) await choose(actor, costsNothing, write);
}

export function chooseAttribute(actor: Character, key: string, value: number): Promise<void> {
  return choose(
    actor,
    ({ attributes }) => ({ attributes: withEntry(attributes, { ...chosenAttribute(actor, key), value }) }),
    () => actor.update({ system: { attributes: { [key]: { value: value + purchasedOfAttribute(actor, key) } } } }),
  );
}

async function offered(type: ItemType, identifier: string): Promise<Item.Implementation> {
  const item = await itemOnOffer(type, identifier);
  if (!item) throw new Refusal("SC.Creation.notOffered");
  return item;
}

type SkillChoice = Partial<Pick<ChosenSkill, "value" | "training">>;

/** A skill that the character lacks is added with the choice. */
export async function chooseSkill(actor: Character, key: string, choice: SkillChoice): Promise<void> {
  const change = (skill: ChosenSkill) => (build: Build) => ({
    skills: withEntry(build.skills, { ...skill, ...choice }),
  });
  const own = ownSkill(actor, key);
  if (own) {
    const system = choice.value === undefined ? choice : { ...choice, value: choice.value + purchasedOfSkill(own) };
    return choose(actor, change(chosenSkill(own)), () => own.update({ system }));
  }
  const item = await offered("skill", key);
  const blank = { value: 0, training: "untrained" } as const;
  return choose(actor, change({ ...blank, key, name: item.displayName, most: capOf(actor, "skill", key) }), () =>
    addCopies(actor, [item], { system: { ...blank, ...choice } }),
  );
}

/** A new origin takes the old one's place. What the character has already is left as it is. */
export async function takeItem(actor: Character, type: ItemType, key: string): Promise<void> {
  const item = await offered(type, key);
  if (findByIdentifier(actor.items.contents, type, key)) return;
  const change = ({ advantages, powers, funds }: Build): Partial<Build> => ({
    ...(isAdvantage(item) && { advantages: withEntry(advantages, { key, kind: item.system.kind }) }),
    ...(type === "power" && { powers: powers + 1 }),
    ...(startingSum() > 0 && { funds: { ...funds, spent: funds.spent + priceOfStack(item) } }),
  });
  await choose(actor, change, () => addCopies(actor, [item]));
}

/** Whether giving it back loses nothing, since the same can be taken again. */
export async function isAsOffered(item: Item.Implementation): Promise<boolean> {
  const original = isItemType(item.type) ? await itemOnOffer(item.type, item.identifier) : undefined;
  const contentOf = ({ name, effects, _source }: Item.Implementation): string =>
    JSON.stringify([name, effects.size, _source.system]);
  return original !== undefined && contentOf(original) === contentOf(item);
}

export async function dropItem(actor: Character, item: Item.Implementation): Promise<void> {
  if (itemsOfOrigin(actor).includes(item) || isPurchased(actor, item)) {
    throw new Refusal("SC.Creation.notChosen", { name: item.displayName });
  }
  const change = ({ advantages }: Build): Partial<Build> =>
    isAdvantage(item) ? { advantages: advantages.filter(({ key }) => key !== item.identifier) } : {};
  await choose(actor, change, () => item.delete());
}
