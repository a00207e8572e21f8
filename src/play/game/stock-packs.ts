// The system's own compendia, in the user's language.
import { Refusal } from "../../platform/refusal.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { creaturesAmong } from "../party.ts";

export function stockPack(topic: string): foundry.documents.collections.CompendiumCollection.Any {
  const pack = game.packs.get(`${SYSTEM_ID}.${topic}-${game.i18n.lang}`) ?? game.packs.get(`${SYSTEM_ID}.${topic}-en`);
  if (!pack) throw new Refusal("SC.Welcome.noPack", { name: topic });
  return pack;
}

/** They keep their ids, which are the same in every language, so none is brought in twice or replaced. */
export async function importMissingActors(topic: string): Promise<void> {
  const documents: unknown[] = await stockPack(topic).getDocuments();
  const missing = creaturesAmong(documents).filter(({ id }) => !game.actors.has(id ?? ""));
  const data = missing.map((actor) => game.actors.fromCompendium(actor, { keepId: true }));
  if (data.length) await Actor.implementation.createDocuments(data, { keepId: true });
}
