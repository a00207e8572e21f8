// An actor's items as lists: one for each type, and during play one for all that can be used.
import type { Creature } from "../../data/actors/lookup.ts";
import type { ItemType } from "../../data/items/types.ts";
import { isTypeLocked } from "../../documents/lock.ts";
import { composerFor } from "../../play/compose.ts";
import { toSpelling } from "../../text/identifier.ts";
import { offeredUse } from "../uses/in-sight.ts";
import type { Group, Row, RowContext } from "./items/presentation.ts";
import { LISTED_TYPES, PRESENTATIONS } from "./items/types.ts";
import { namesFor } from "./names.ts";
import { itemsInOrder } from "./order.ts";
import { sheetTemplate } from "./shared.ts";

/** From this length on, a list is compact and grouped, and the sheet offers its search. */
export const LONG_LIST = 10;

type ListedRow = Row & { template: string };

export interface List {
  type: ItemType | "action";
  groups: Group<ListedRow>[];
  /** Folded away. */
  idle: ListedRow[];
  /** Before the search. */
  size: number;
  /** Some of its type stand among the actions. */
  hasActions: boolean;
  isCompact: boolean;
  isPlaced: boolean;
  /** This user neither adds to it nor deletes from it. */
  isLocked: boolean;
}

export interface Listing {
  search: string;
  editing: boolean;
  /** Whether a list that is always there shows while it is empty. */
  keepsEmpty: boolean;
}

export const rowContextOf = (actor: Creature): RowContext => ({
  actor,
  names: namesFor(actor),
  compose: composerFor(actor),
});

/** The items of a type in their order, as one group unless the list is long. */
export function groupsOf(type: ItemType, context: RowContext): Group<Item.Implementation>[] {
  const items = itemsInOrder(context.actor, type);
  const groups = items.length >= LONG_LIST ? PRESENTATIONS[type].groups?.(items, context) : undefined;
  const filled = groups?.filter(({ members }) => members.length) ?? [];
  return filled.length > 1 ? filled : [{ key: "all", title: "", members: items }];
}

/** The search ignores case and accents. */
function rowsOf(type: ItemType, items: Item.Implementation[], context: RowContext, search: string): ListedRow[] {
  const wanted = toSpelling(search);
  const template = sheetTemplate(`rows/${type}`);
  return items
    .map((item) => ({ ...PRESENTATIONS[type].row(item, context), template }))
    .filter(({ name, subtitle }) => !wanted || toSpelling(`${name} ${subtitle}`).includes(wanted));
}

const isAction = (item: Item.Implementation, { editing }: Listing): boolean => !editing && offeredUse(item) !== null;

function listOf(type: ItemType, context: RowContext, listing: Listing): List {
  const { search, editing } = listing;
  const { isIdle, groups: canBeGrouped } = PRESENTATIONS[type];
  const items = itemsInOrder(context.actor, type).filter((item) => !isAction(item, listing));
  const isLong = items.length >= LONG_LIST;
  // A search finds what would be folded away too.
  const idle = isLong && !editing && !toSpelling(search) ? items.filter((item) => isIdle?.(item, context)) : [];
  const folded = idle.length < items.length ? idle : [];
  const shown = new Set(items.filter((item) => !folded.includes(item)));
  const groups = groupsOf(type, context).map((group) => {
    const members = group.members.filter((item) => shown.has(item));
    return { ...group, members: rowsOf(type, members, context, search) };
  });
  return {
    type,
    groups: groups.filter(({ members }) => members.length),
    idle: rowsOf(type, folded, context, search),
    size: items.length,
    hasActions: context.actor.items.some((item) => item.type === type && isAction(item, listing)),
    isCompact: isLong && canBeGrouped !== undefined,
    isLocked: isTypeLocked(context.actor, type),
    isPlaced: items.some((item) => item.sort),
  };
}

/** Weapons, spells and potions, taken out of their own lists to where a player finds them in a fight. */
function actionsOf(types: ItemType[], context: RowContext, listing: Listing): List {
  const byType = types.map((type) => ({
    type,
    items: itemsInOrder(context.actor, type).filter((item) => isAction(item, listing)),
  }));
  const members = byType.flatMap(({ type, items }) => rowsOf(type, items, context, listing.search));
  return {
    type: "action",
    groups: members.length ? [{ key: "all", title: "", members }] : [],
    idle: [],
    size: byType.flatMap(({ items }) => items).length,
    hasActions: false,
    isCompact: false,
    isLocked: true,
    isPlaced: false,
  };
}

function isShown(type: ItemType, { size, isLocked }: List, actor: Creature, { editing, keepsEmpty }: Listing): boolean {
  const listed = PRESENTATIONS[type].listed(actor);
  if (listed === "editing") return editing && size > 0;
  return size > 0 || (!isLocked && (editing || (listed === "always" && keepsEmpty)));
}

export function listsOf(context: RowContext, listing: Listing): List[] {
  const types = LISTED_TYPES.filter((type) => PRESENTATIONS[type].listed(context.actor) !== "never");
  const actions = actionsOf(types, context, listing);
  const lists = types.flatMap((type) => {
    const list = listOf(type, context, listing);
    return isShown(type, list, context.actor, listing) ? list : [];
  });
  return actions.size ? [actions, ...lists] : lists;
}
