// Origins, advantages, powers and gear, each as a tile that one click takes and another gives back.
import { offeredUse } from "../../data/actors/in-sight.ts";
import { catalogue, knownItem } from "../../data/catalogue.ts";
import { attributeKeys } from "../../data/house-rules.ts";
import { countedName, GearData, quantityOf } from "../../data/items/gear.ts";
import { findByIdentifier } from "../../data/items/identity.ts";
import { isOrigin, originOf } from "../../data/items/origin.ts";
import type { ItemType } from "../../data/items/types.ts";
import { useOf } from "../../data/items/use.ts";
import { itemsOf } from "../../documents/item-copies.ts";
import { isAdvantage, type AdvantageItem } from "../../documents/item.ts";
import { compareText, translate } from "../../platform/i18n.ts";
import { paragraphsOf } from "../../platform/plain-text.ts";
import { ownSkill } from "../../play/checks/compose.ts";
import { isPurchased, itemsOfOrigin } from "../../play/creation/build.ts";
import { priceOfStack, startingSum } from "../../play/creation/funds.ts";
import { isCoins } from "../../play/money/coins.ts";
import type { Trait } from "../../play/checks/options.ts";
import { EDGES } from "../../rules/dice.ts";
import { shortened } from "../../text/shortened.ts";
import { bearerFacts } from "../sheets/details.ts";
import { advantageSummary } from "../sheets/items/advantage.ts";
import { originTexts } from "../sheets/items/origin.ts";
import { factsOf } from "../uses/deals.ts";
import { priceTag, type PriceTag } from "../wording.ts";
import { type Example, exampleOf, type Making } from "./making.ts";

const LONGEST_TEXT = 220;

interface Details {
  /** The summary repeats these. */
  gives: string[];
  /** Where and when an advantage counts. */
  scope?: string[];
  /** The odds of the check that using it rolls. */
  example?: Example;
  /** Of all the pieces that come with it. */
  price?: PriceTag;
}

interface Tile extends Details {
  type: string;
  key: string;
  name: string;
  img: string;
  text: string;
  isChosen: boolean;
  /** Where the character has it from, if it cannot be given back here. */
  source: string;
}

export interface TileGroup {
  title: string;
  tiles: Tile[];
}

/** The character's own, and those on offer that it lacks. */
async function listed({ actor }: Making, type: ItemType): Promise<Item.Implementation[]> {
  const own = actor.items.filter((item) => item.type === type);
  const lacking = [...catalogue(type).values()].filter(({ identifier }) => !findByIdentifier(own, type, identifier));
  return [...own, ...(await itemsOf(lacking))].sort((a, b) => compareText(a.displayName, b.displayName));
}

function tileOf({ actor }: Making, item: Item.Implementation, details: Details): Tile {
  const isChosen = item.actor === actor;
  const giver = itemsOfOrigin(actor).includes(item) ? originOf(actor)?.displayName : undefined;
  return {
    ...details,
    type: item.type,
    key: item.identifier,
    name: countedName(item.displayName, quantityOf(item) || 1),
    img: item.img ?? "",
    text: shortened(paragraphsOf(item.displayDescription)[0] ?? "", LONGEST_TEXT),
    isChosen,
    source: giver ?? (isChosen && isPurchased(actor, item) ? translate("SC.Creation.purchased") : ""),
  };
}

export async function originTiles(making: Making): Promise<TileGroup[]> {
  const origins = (await listed(making, "origin")).filter(isOrigin);
  return [
    {
      title: "",
      tiles: origins.map((origin) =>
        tileOf(making, origin, { gives: Object.values(originTexts(origin, making.names)).flat() }),
      ),
    },
  ];
}

function advantageDetails({ names }: Making, { system }: AdvantageItem): Details {
  const { subtitle, condition } = advantageSummary(system, names);
  return { gives: [], scope: [subtitle, condition].filter(Boolean) };
}

export async function advantageTiles(making: Making): Promise<TileGroup[]> {
  const items = (await listed(making, "advantage")).filter(isAdvantage);
  const groups = EDGES.map((kind) => ({
    title: translate(`SC.Creation.Kind.${kind}`),
    tiles: items
      .filter(({ system }) => system.kind === kind)
      .map((item) => tileOf(making, item, advantageDetails(making, item))),
  }));
  return groups.filter(({ tiles }) => tiles.length);
}

/** What using it rolls, if the world has that. */
function traitOfUse({ actor }: Making, item: Item.Implementation): Trait | undefined {
  const { skill = "", attribute = "", against } = useOf(item) ?? {};
  if (against === "resisted") return undefined;
  if (skill) return (ownSkill(actor, skill) ?? knownItem("skill", skill)) && { skill };
  return attributeKeys().includes(attribute) ? { attribute } : undefined;
}

export async function usableTiles(making: Making, type: "gear" | "power"): Promise<TileGroup[]> {
  const isPaid = startingSum() > 0;
  const isOffered = (item: Item.Implementation): boolean =>
    !(isPaid && isCoins(item)) && !(item.system instanceof GearData && item.system.hidden);
  const items = (await listed(making, type)).filter((item) => item.actor || isOffered(item));
  // Two ropes are one choice.
  const distinct = items.filter((item) => findByIdentifier(items, item.type, item.identifier) === item);
  const tiles = distinct.map((item) => {
    const trait = traitOfUse(making, item);

    const use = offeredUse(item);
    const dealt = use ? factsOf(item, making.actor, "brief").map(({ text }) => text) : [];
    const gives = [...dealt, ...bearerFacts(item, making.actor)];
    const price = isPaid ? priceTag(priceOfStack(item)) : undefined;
    return tileOf(making, item, { gives, price, example: trait && exampleOf(making.checks, trait) });
  });
  return [{ title: "", tiles }];
}
