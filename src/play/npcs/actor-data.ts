// An NPC as read, in the shape that Foundry stores.
import { catalogue } from "../../data/catalogue.ts";
import { derivedKeys, MONEY, resourceKeys } from "../../data/house-rules.ts";
import type { ItemType } from "../../data/items/types.ts";
import { ADDING } from "../../platform/effect-arithmetic.ts";
import { changesData } from "../../platform/generation.ts";
import { translate } from "../../platform/i18n.ts";
import { Refusal } from "../../platform/refusal.ts";
import { systemPath } from "../../platform/system.ts";
import { valueAt } from "../../platform/value-at.ts";
import { toIdentifier } from "../../text/identifier.ts";
import { itemTypeOf, type Named, type Npc } from "../../text/npcs/npc.ts";
import { isBow } from "../../text/npcs/vocabulary.ts";
import { weaponUse, type PastedAttack } from "./arms.ts";

/** An item that an NPC gets, and what the text says of it. */
interface Wanted extends Named {
  type: ItemType;
  system: object;
  attack?: PastedAttack;
}

/** The data of the world's and the compendia's items, by type and identifier. */
type Originals = Map<string, object>;

const idOf = ({ type, key }: Wanted): string => `${type}.${key}`;

function wantedBy({ skills, items }: Npc): Wanted[] {
  return [
    ...skills.map(({ key, name, value, training, attribute }): Wanted => {
      return { type: "skill", key, name, system: { value, training, ...(attribute && { attribute }) } };
    }),
    ...items.map((item): Wanted => {
      const { kind, key, name, quantity, harm, condition, price, hidden } = item;
      const gear = { quantity, ...(price !== undefined && { price }), ...(hidden && { hidden }) };
      const attack = harm ? { key, name, harm, condition } : undefined;
      return { type: itemTypeOf(item), key, name, attack, system: kind === "gear" ? gear : key ? {} : { kind } };
    }),
  ];
}

export async function originalsFor(npcs: Npc[]): Promise<Originals> {
  const known = new Map(npcs.flatMap(wantedBy).flatMap((wanted) => (wanted.key ? [[idOf(wanted), wanted]] : [])));
  const originals = [...known].map(async ([id, { type, key }]): Promise<[string, object]> => {
    const item: unknown = await fromUuid(catalogue(type).get(key)?.uuid);
    if (!(item instanceof Item)) throw new Refusal("SC.Refusal.notSaved");
    return [id, item.pack ? game.items.fromCompendium(item) : item.toObject()];
  });
  return new Map(await Promise.all(originals));
}

/** It fits claws as well as a club, where the sack of other gear fits neither. */
const ATTACK_ART = systemPath("art/default/attack.svg");
const BOW_ART = systemPath("art/gear/bow.svg");

function itemData(wanted: Wanted, originals: Originals, npc: Npc): object {
  const { type, name, system, attack } = wanted;
  // Items that are created with their actor get neither a picture nor an identifier by themselves.
  const { img } = attack
    ? { img: isBow(name) ? BOW_ART : ATTACK_ART }
    : Item.implementation.getDefaultArtwork({ type, name, system });
  const original = originals.get(idOf(wanted)) ?? { type, name, img, system: { identifier: toIdentifier(name) } };
  // An archer whose text lists no arrows does not count them.
  const ammunition = valueAt(original, "system.use.cost.item") || (attack && isBow(name) && "arrows");
  const counted = npc.items.find(({ key }) => key === ammunition)?.key ?? "";
  const use = { ...(attack && weaponUse(attack)), ...(ammunition ? { cost: { item: counted } } : {}) };
  const own = {
    _id: foundry.utils.randomID(),
    folder: null,
    sort: 0,
    system: { ...system, ...(attack || ammunition ? { use } : {}) },
  };
  return foundry.utils.mergeObject(original, own, { inplace: false });
}

/** Pasted lines as rich text. Foundry finds its own links in it, but not those of Markdown. */
export const toRichText = (lines: string[]): string =>
  lines
    .map((line) => `<p>${foundry.utils.escapeHTML(line)}</p>`)
    .join("")
    .replace(/\[([^[\]<]+)\]\((https?:[^\s()<]*)\)/g, '<a href="$2">$1</a>');

/**
 * Formulas give these values, so only an effect can make them what the text says. It sets them before anything is
 * added, so that a spell or a second phase still counts, and so it leaves out what the NPC's own gear adds.
 */
function effectsSetting(values: readonly { key: string; value: number }[], items: object[]): object[] {
  if (!values.length) return [];
  const setting = (numbers: typeof values): object[] => [
    {
      name: translate("SC.Npcs.effect"),
      ...changesData(
        "override",
        numbers.map((number) => ({ ...number, priority: ADDING - 1 })),
      ),
    },
  ];
  const trial = new Actor.implementation({ name: "Trial", type: "npc", items, effects: setting(values) });
  const addedTo = (key: string, value: number): number => Number(valueAt(trial, key) ?? value) - value;
  return setting(values.map(({ key, value }) => ({ key, value: value - addedTo(key, value) })));
}

export function actorData(npc: Npc, originals: Originals): object {
  const { health, chance, [MONEY]: money, ...others } = npc.points;
  const resources = Object.entries(others).filter(([key]) => resourceKeys().includes(key));
  const derived = Object.entries(others).filter(([key]) => derivedKeys().includes(key));
  const fixed = [
    ...resources.map(([key, { max }]) => ({ key: `system.resources.${key}.max`, value: max })),
    ...derived.map(([key, { value }]) => ({ key: `system.derived.${key}`, value })),
  ];
  const system = {
    concept: npc.concept,
    attributes: Object.fromEntries(Object.entries(npc.attributes).map(([key, value]) => [key, { value }])),
    resources: {
      ...Object.fromEntries(resources.map(([key, { value }]) => [key, { value }])),
      ...(money && { [MONEY]: { value: money.value } }),
    },
    gmNotes: toRichText(npc.notes),
    ...(health && { health }),
    ...(chance && { chance: { enabled: true, value: chance.value } }),
  };
  const items = wantedBy(npc).map((wanted) => itemData(wanted, originals, npc));
  return { system, items, effects: effectsSetting(fixed, items) };
}
