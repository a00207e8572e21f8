// What the sheet of a character or an NPC is drawn from.
import { hasChance } from "../../data/actors/in-sight.ts";
import { type Creature, isLocked } from "../../data/actors/lookup.ts";
import { setting, trainingInPlay } from "../../data/settings.ts";
import { conditionsOf, type ConditionsView } from "../conditions/view.ts";
import { type Progress, progressOnSheet } from "../creation/progress.ts";
import { chanceOf, type Chance } from "./chance.ts";
import { effectRows, type EffectRow } from "./effects.ts";
import { giftNotes } from "./giving.ts";
import { listsOf, LONG_LIST, pageHolding, rowContextOf, type ItemList, type Listing } from "./lists.ts";
import { entriesToTake } from "./new-items.ts";
import { purseOf, type Purse } from "./purse.ts";
import { attributeTiles, type AttributeGroup } from "./rolls.ts";
import { valuesView, type ValuesView } from "./values.ts";

export interface CreatureView extends ValuesView {
  editing: boolean;
  page: Listing["page"];
  /** This user changes its values only by purchase (A6). */
  locked: boolean;
  gifts: ReturnType<typeof giftNotes>;
  canRoll: boolean;
  canGrant: boolean;
  creation: Progress | null;
  chance: Chance | false;
  attributeGroups: AttributeGroup[];
  /** Tiles widen for a long word, since Foundry's own browser does not hyphenate. */
  longestWord: number;
  /** The origin stands in the banner, and the others on the page that is open. */
  origin: ItemList | undefined;
  lists: ItemList[];
  purse: Purse | null;
  hasGear: boolean;
  hasTraining: boolean;
  searchable: boolean;
  /** The label of the button that takes every skill on offer. Blank: there is none. */
  takeSkills: string;
  hasSkills: boolean;
  effects: EffectRow[];
  conditions: ConditionsView | null;
}

/** A longer word is broken, so that one name cannot give every attribute a row of its own. */
const LONGEST_UNBROKEN_WORD = 20;

function longestWordIn(groups: AttributeGroup[]): number {
  const words = groups.flatMap(({ tiles }) => tiles.flatMap(({ name }) => name.split(/[\s-]/)));
  return Math.min(LONGEST_UNBROKEN_WORD, Math.max(0, ...words.map((word) => word.length)));
}

export function creatureView(actor: Creature, isEditable: boolean, listing: Listing): CreatureView {
  const { editing, search } = listing;
  const context = rowContextOf(actor);
  const all = listsOf(context, listing);
  const origin = all.find(({ type }) => type === "origin");
  const lists = all.filter((list) => list !== origin);
  const hasSkills = actor.items.some(({ type }) => type === "skill");
  const attributeGroups = attributeTiles(actor, context.compose);
  const canRoll = isEditable && !actor.pack;
  const locked = isLocked(actor);
  const isOverview = (listing.page ?? "overview") === "overview";
  const isGearPage = !listing.page || listing.page === pageHolding(actor, "gear");
  const offersSkills =
    isOverview && isEditable && !locked && (editing || !hasSkills) && entriesToTake(actor, "skill").length > 0;
  const takeSkills = setting("stockLists") ? "SC.Sheet.List.takeStock" : "SC.Sheet.List.takeAll";
  return {
    ...valuesView(actor),
    editing,
    page: listing.page,
    locked,
    gifts: giftNotes(actor),
    canRoll,
    canGrant: canRoll && game.user.isGM,
    creation: canRoll ? progressOnSheet(actor) : null,
    chance: hasChance(actor) && chanceOf(actor),
    attributeGroups,
    longestWord: longestWordIn(attributeGroups),
    origin,
    lists,
    purse: isGearPage ? purseOf(actor, editing || listing.keepsEmpty) : null,
    hasGear: lists.some(({ type }) => type === "gear"),
    hasTraining: trainingInPlay(),
    searchable: search !== "" || lists.some(({ size }) => size >= LONG_LIST),
    takeSkills: offersSkills ? takeSkills : "",
    hasSkills,
    conditions: conditionsOf(actor, canRoll),
    effects: effectRows(actor, context.names),
  };
}
