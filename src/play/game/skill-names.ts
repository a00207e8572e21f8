// A sheet holds its own copy of a skill. A new name is either that of the same skill, or makes it another one.
import { catalogue, knownItemNamed } from "../../data/catalogue.ts";
import { freeIdentifier } from "../../data/items/identity.ts";
import { isItem } from "../../documents/item-copies.ts";
import { labelText } from "../../platform/i18n.ts";
import { toIdentifier, toTaskId } from "../../text/identifier.ts";
import { allTokens } from "../../data/actors/lookup.ts";

/** The world's actors come first, since an unlinked token inherits from its original. */
function copiesOf(skill: Item.Implementation): Item.Implementation[] {
  if (skill.type !== "skill" || skill.actor || skill.pack) return [];
  const tokens = allTokens().filter(({ actorLink }) => !actorLink);
  const actors = [...game.actors.contents, ...tokens.flatMap(({ actor }) => actor ?? [])];
  const items: unknown[] = actors.flatMap((actor) => actor.items.contents);
  return items.filter(isItem).filter(({ type, identifier }) => type === "skill" && identifier === skill.identifier);
}

/** Whether it is a skill that others know by its present name: sheets that have a copy, or the world's list. */
export function isSharedSkill(item: Item.Implementation): boolean {
  const listed = item.type === "skill" && item.actor && catalogue("skill").get(item.identifier);
  return listed ? labelText(listed.label) === item.displayName : copiesOf(item).length > 0;
}

/** After a skill of the world has been renamed. A copy that has a name of its own keeps it. */
export async function renameCopies(skill: Item.Implementation, former: string): Promise<void> {
  if (skill.displayName === former) return;
  for (const { id, actor } of copiesOf(skill)) {
    // Looked up again, since a token's copy may have followed its original's by now.
    const copy = actor?.items.get(id ?? "");
    if (copy?.displayName === former) await copy.update({ name: skill.name });
  }
}

export async function renameSkill(skill: Item.Implementation, name: string): Promise<void> {
  const former = skill.displayName;
  await skill.update({ name });
  await renameCopies(skill, former);
}

/** Requests, links and advantages that name the old skill no longer find this one. */
export async function turnIntoSkill(skill: Item.Implementation, name: string): Promise<void> {
  const known = knownItemNamed("skill", name)?.identifier;
  const own = freeIdentifier([skill], "skill", toIdentifier(name) || toTaskId(name));
  const identifier = known && known !== skill.identifier ? known : own;
  await skill.update({ name, system: { identifier } });
  // An item remembers each identifier that it has had, so it is made to forget in a write of its own.
  if (skill.identifier === identifier) await skill.update({ system: { formerIdentifiers: [] } });
}
