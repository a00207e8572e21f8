// An actor's items as lists: one for each type, and one for all that can be used.
import { offeredUse } from "../../data/actors/in-sight.ts";
import type { Creature } from "../../data/actors/lookup.ts";
import type { ItemType } from "../../data/items/types.ts";
import { isTypeLocked } from "../../documents/lock.ts";
import { translate } from "../../platform/i18n.ts";
import { composerFor } from "../../play/checks/compose.ts";
import { sum } from "../../rules/dice.ts";
import { toSpelling } from "../../text/identifier.ts";
import { actionRow, type ActionRow } from "../uses/row.ts";
import type { Details } from "./details.ts";
import { gearKind } from "./items/gear.ts";
import type { Group, ItemRow, RowContext } from "./items/presentation.ts";
import { LISTED_TYPES, PRESENTATIONS } from "./items/types.ts";
import { namesFor } from "./names.ts";
import { sheetTemplate } from "./shared.ts";
import { itemsInOrder } from "./sorting.ts";

/** From this length on, a list is compact and grouped, and the sheet offers its search. */
export const LONG_LIST = 10;

/** More than these would push the skills out of view. */
const MOST_ACTIONS_IN_OVERVIEW = 4;

export type ListType = ItemType | "action";

/** The tabs that hold lists. */
export type SheetPage = "overview" | "actions" | "inventory";

type ListedRow = (ItemRow | ActionRow) & {
  /** What a click on its name does. */
  opens: "openItem" | "unfold";
  isUnfolded: boolean;
  details: Details | undefined;
};

/** `isContinued`: the rest of a group that began in the left column. */
type Column<Member> = (Group<Member> & { isContinued?: true })[];

export interface ItemList {
  type: ListType;
  /** The template of its rows. */
  template: string;
  /** Side by side where there is room, and else one below the other. */
  columns: Column<ListedRow>[];
  /** Folded away. */
  idle: Column<ListedRow>[];
  idleCount: number;
  /** Before the search. */
  size: number;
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
  /** Null on a sheet with no tabs. */
  page: SheetPage | null;
  /** By `rowKey`. */
  unfolded: ReadonlyMap<string, Details>;
}

/** A sword stands among the actions and in the gear, and unfolds only where it was clicked. */
export const rowKey = (list: string, id: string): string => `${list} ${id}`;

export const rowContextOf = (actor: Creature): RowContext => ({
  actor,
  names: namesFor(actor),
  compose: composerFor(actor),
});

const listedTypes = (actor: Creature): ItemType[] =>
  LISTED_TYPES.filter((type) => PRESENTATIONS[type].listed(actor) !== "never");

const usableItems = (actor: Creature, type: ItemType): Item.Implementation[] =>
  listedTypes(actor).includes(type)
    ? actor.items.filter((item) => item.type === type && offeredUse(item) !== null)
    : [];

/** Actions and gear get a tab of their own once they outgrow the overview. */
export function pageHolding(actor: Creature, type: ListType): SheetPage {
  if (type === "gear") {
    const isLong =
      listedTypes(actor).includes(type) && actor.items.filter((item) => item.type === type).length >= LONG_LIST;
    return isLong ? "inventory" : "overview";
  }
  if (type !== "action" && type !== "power") return "overview";
  const count = usableItems(actor, "gear").length + usableItems(actor, "power").length;
  return count > MOST_ACTIONS_IN_OVERVIEW ? "actions" : "overview";
}

/** The items of a type in their order, as one group unless the list is long. */
export function groupsOf(
  type: ItemType,
  context: RowContext,
  items = itemsInOrder(context.actor, type),
): Group<Item.Implementation>[] {
  const groups = items.length >= LONG_LIST ? PRESENTATIONS[type].groups?.(items, context) : undefined;
  const filled = groups?.filter(({ members }) => members.length) ?? [];
  return filled.length > 1 ? filled : [{ key: "all", title: "", members: items }];
}

/**
 * Two columns of about the same length, cut between two groups if that is near the middle. CSS could do this too,
 * but would move a row to the other column when it unfolds.
 */
function inColumns<Member>(all: Group<Member>[]): Column<Member>[] {
  const groups = all.filter(({ members }) => members.length);
  const [left, right]: [Column<Member>, Column<Member>] = [[], []];
  let room = Math.ceil(sum(groups.map(({ title, members }) => members.length + (title ? 1 : 0))) / 2);
  for (const group of groups) {
    const { title, members } = group;
    // A heading takes a line, and a group under one may run over by a line rather than be cut.
    const heading = title ? 1 : 0;
    room -= heading;
    if (room <= heading && left.length) right.push(group);
    else if (members.length <= room + heading) left.push(group);
    else {
      left.push({ ...group, members: members.slice(0, Math.max(1, room)) });
      right.push({ ...group, isContinued: true, members: members.slice(Math.max(1, room)) });
    }
    room -= members.length;
  }
  return [left, right].filter(({ length }) => length);
}

/** The search ignores case and accents. */
function matching(type: ListType, rows: (ItemRow | ActionRow)[], { search, editing, unfolded }: Listing): ListedRow[] {
  const wanted = toSpelling(search);
  const wordsOf = (row: ItemRow | ActionRow): string =>
    "facts" in row ? row.facts.map(({ text }) => text).join(" ") : row.subtitle;
  return rows
    .filter((row) => !wanted || toSpelling(`${row.name} ${wordsOf(row)}`).includes(wanted))
    .map((row) => {
      const details = editing ? undefined : unfolded.get(rowKey(type, row.id));
      return { ...row, opens: editing ? "openItem" : "unfold", details, isUnfolded: details !== undefined };
    });
}

function listOf(type: ItemType, context: RowContext, listing: Listing): ItemList {
  const { search, editing } = listing;
  const { isIdle, row, groups: canBeGrouped } = PRESENTATIONS[type];
  // A sword is also a thing that one carries and gives away. A spell is only an action.
  const isOnlyAction = (item: Item.Implementation): boolean =>
    type === "power" && !editing && offeredUse(item) !== null;
  const items = itemsInOrder(context.actor, type).filter((item) => !isOnlyAction(item));
  const isLong = items.length >= LONG_LIST;
  // A search finds what would be folded away too.
  const idle = isLong && !editing && !toSpelling(search) ? items.filter((item) => isIdle?.(item, context)) : [];
  const folded = new Set(idle.length < items.length ? idle : []);
  const rowsOf = (members: Item.Implementation[]): ListedRow[] =>
    matching(
      type,
      members.map((item) => row(item, context)),
      listing,
    );
  const groups = groupsOf(type, context, items).map((group) => ({
    ...group,
    members: rowsOf(group.members.filter((item) => !folded.has(item))),
  }));
  return {
    type,
    template: sheetTemplate(`rows/${type}`),
    columns: inColumns(groups),
    idle: inColumns([{ key: "idle", title: "", members: rowsOf([...folded]) }]),
    idleCount: folded.size,
    size: items.length,
    isCompact: isLong && canBeGrouped !== undefined,
    isLocked: isTypeLocked(context.actor, type),
    isPlaced: items.some((item) => item.sort),
  };
}

/** Weapons, spells and potions, where a player finds them in a fight. While editing, powers are in their own list. */
function actionsOf({ actor, compose }: RowContext, listing: Listing): ItemList {
  const inOrder = (type: ItemType): Item.Implementation[] => {
    const usable = usableItems(actor, type);
    return usable.length ? itemsInOrder(actor, type).filter((item) => usable.includes(item)) : [];
  };
  const gear = inOrder("gear");
  const kinds = {
    usable: gear.filter((item) => gearKind(item) === "usable"),
    powers: listing.editing ? [] : inOrder("power"),
    supplies: gear.filter((item) => gearKind(item) === "supplies"),
  };
  const size = Object.values(kinds).flat().length;
  const groups = Object.entries(kinds).map(([key, items]) => {
    const rows = items.flatMap((item) => actionRow(item, actor, compose) ?? []);
    const members = matching("action", listing.editing ? rows.map((row) => ({ ...row, uses: [] })) : rows, listing);
    return { key, title: translate(`SC.Sheet.List.${key}`), members };
  });
  const asOne = [{ key: "all", title: "", members: groups.flatMap(({ members }) => members) }];
  return {
    type: "action",
    template: "sc-action",
    columns: inColumns(size > MOST_ACTIONS_IN_OVERVIEW ? groups : asOne),
    idle: [],
    idleCount: 0,
    size,
    isCompact: false,
    isLocked: true,
    isPlaced: false,
  };
}

function isShown(
  type: ItemType,
  { size, isLocked }: ItemList,
  actor: Creature,
  { editing, keepsEmpty }: Listing,
): boolean {
  const listed = PRESENTATIONS[type].listed(actor);
  if (listed === "editing") return editing && size > 0;
  return size > 0 || (!isLocked && (editing || (listed === "always" && keepsEmpty)));
}

/** Those of one page, and the origin, which stands in the banner above every page. */
export function listsOf(context: RowContext, listing: Listing): ItemList[] {
  const { actor } = context;
  const { page, editing } = listing;
  const isOnPage = (type: ListType): boolean => !page || type === "origin" || pageHolding(actor, type) === page;
  const actions = isOnPage("action") && (!editing || page === "actions") ? actionsOf(context, listing) : undefined;
  const lists = listedTypes(actor)
    .filter(isOnPage)
    .flatMap((type) => {
      const list = listOf(type, context, type === "origin" ? { ...listing, search: "" } : listing);
      return isShown(type, list, actor, listing) ? list : [];
    });
  return actions?.size ? [actions, ...lists] : lists;
}
