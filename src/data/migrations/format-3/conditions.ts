// An old actor's conditions. Its books said which were due, and their effects were made afterwards.
import { withIcon } from "../../../platform/generation.ts";
import { conditionName, houseRules } from "../../house-rules.ts";
import { createdAt, foldedUntil } from "./ledgers.ts";
import type { OldPart } from "./old-actor.ts";
import type { Pages } from "./old-books.ts";
import { oldWorld, type OldCard } from "./old-world.ts";
import { accountFrom } from "./receipts.ts";

/** Those that were due and had yet to be made. Today, one that is due and missing counts as removed by hand. */
export function effectsOnTheirWay(borne: OldPart[], { conditions }: Pages): OldPart[] {
  return Object.entries(conditions).flatMap(([_id, { key, wanted, spentBy, placed, ended }]) => {
    const condition = houseRules().conditions.find((each) => each.key === key);
    if (!condition || !wanted || spentBy || placed || ended || borne.some((each) => each._id === _id)) return [];
    return { _id, name: conditionName(key), img: condition.img || null, statuses: [key], system: {}, ...withIcon() };
  });
}

/** How many entries a page of the old books kept. */
const FULL_PAGE = 200;

export function conditionsAccount(pages: Pages, cards: OldCard[]): object {
  const { conditions, dealt } = pages;
  const receipts = Object.entries(conditions).map(([effect, { key, source, wanted, spentBy, ended }]) => {
    const [card = "", reason] = source.split(/[: ]/);
    const deed = source.includes(" ") ? `${card}_${reason}_${key}` : source.replace(":", "_") || effect;
    const note = { key, effect, spentBy, ended, setByGm: dealt[source]?.setByGm };
    return { deed, by: Number(wanted), card: createdAt(oldWorld().cards.get(card)), note };
  });
  // A full page may have dropped what old checks gave, and they must not give it again.
  const hasDropped = Object.keys(conditions).length >= FULL_PAGE;
  return accountFrom(receipts, 0, undefined, hasDropped ? foldedUntil(pages, cards) : 0);
}
