// Keeps the items that an origin brings in step with it (A1). Doing so twice changes nothing.
import { knownItem, loadCatalogue } from "../data/catalogue.ts";
import { findByIdentifier } from "../data/items/identity.ts";
import { originOf, type OriginItem } from "../data/items/origin.ts";
import { SkillData } from "../data/items/skill.ts";
import { formatList, translate } from "../platform/i18n.ts";
import { notify } from "../platform/refusal.ts";
import { addCopies, itemsOf } from "./item-copies.ts";

const broughtTo = (actor: Actor.Implementation): OriginItem[] => originOf(actor)?.system.brings ?? [];

const itemFor = (actor: Actor.Implementation, { type, identifier }: OriginItem): Item.Implementation | undefined =>
  findByIdentifier(actor.items.contents, type, identifier);

const lackingOf = (actor: Actor.Implementation): OriginItem[] =>
  broughtTo(actor).filter((brought) => !itemFor(actor, brought));

async function takeBack(actor: Actor.Implementation): Promise<void> {
  const stillGiven = new Set(broughtTo(actor).map((brought) => itemFor(actor, brought)));
  const leaving = actor.items.filter((item) => Boolean(item.model?.fromOrigin) && !stillGiven.has(item));
  const isBoughtInto = ({ system }: Item.Implementation): boolean => system instanceof SkillData && system.isLearned;
  const kept = leaving.filter(isBoughtInto).flatMap(({ id }) => (id ? { _id: id, system: { fromOrigin: false } } : []));
  const removed = leaving.filter((item) => !isBoughtInto(item)).flatMap(({ id }) => id ?? []);
  if (kept.length) await actor.updateEmbeddedDocuments("Item", kept);
  if (removed.length) await actor.deleteEmbeddedDocuments("Item", removed);
}

/** What the actor has already stays its own, and is not given a second time. */
async function give(actor: Actor.Implementation): Promise<void> {
  await loadCatalogue();
  const items = await itemsOf(lackingOf(actor).flatMap(({ type, identifier }) => knownItem(type, identifier) ?? []));
  if (items.length) await addCopies(actor, items, { fromOrigin: true });
}

export async function followOrigin(actor: Actor.Implementation): Promise<void> {
  await takeBack(actor);
  await give(actor);
}

/** For an origin that was just added or edited. It also warns of items that the origin names and the world lacks. */
export async function followNewOrigin(actor: Actor.Implementation): Promise<void> {
  await followOrigin(actor);
  const unknown = lackingOf(actor).filter(({ type, identifier }) => !knownItem(type, identifier));
  const names = formatList(unknown.map(({ identifier }) => identifier));
  if (names) notify("warn", translate("SC.Sheet.Origin.unknownGifts", { names }));
}
