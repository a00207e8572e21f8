// Brings the stock adventure into the world. Everything has a fixed id, and only what is missing is created.
import * as v from "valibot";
import { houseRules } from "../../data/house-rules.ts";
import { EXAMPLE_SETTINGS, withMissingExampleRules } from "../../data/house-rules/example.ts";
import { Refusal } from "../../platform/refusal.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { valueAt } from "../../platform/value-at.ts";
import { inTurn } from "../../platform/in-turn.ts";
import { createClock } from "../clocks/manage.ts";
import { storeGame } from "./store.ts";
import { keepingAllUnhurt } from "./unhurt.ts";
import { requireGm } from "../guards.ts";
import { importMissingActors, stockPack } from "./stock-packs.ts";

const ACTOR_TOPICS = ["heroes", "cast"];
const Clocks = v.array(v.object({ id: v.string(), name: v.string(), size: v.number() }));

/** Links lead to the world's own copies of the actors. */
function forThisWorld(html: string): string {
  const prefixes = ACTOR_TOPICS.map((topic) => `Compendium.${stockPack(topic).collection}.`);
  return prefixes.reduce((text, prefix) => text.replaceAll(prefix, ""), html);
}

async function switchExampleSetOn(): Promise<void> {
  const own = houseRules();
  // A world that has conditions plays with consequences already, and its GM has chosen how.
  const settings = own.conditions.length ? { clocks: true, evenings: true } : EXAMPLE_SETTINGS;
  await keepingAllUnhurt(() => storeGame({ houseRules: withMissingExampleRules(own), settings, items: [] }));
}

async function openClocks(original: JournalEntry.Implementation): Promise<void> {
  for (const { id, ...clock } of v.parse(Clocks, valueAt(original, `flags.${SYSTEM_ID}.needsClocks`))) {
    if (!game.journal.has(id)) await createClock(clock, id);
  }
}

async function importJournal(original: JournalEntry.Implementation): Promise<JournalEntry.Implementation> {
  const data = game.journal.fromCompendium(original, { keepId: true });
  for (const { text } of data.pages) text.content = forThisWorld(text.content ?? "");
  const created = await JournalEntry.create(data, { keepId: true });
  if (!created) throw new Refusal("SC.Refusal.notSaved");
  return created;
}

/** Resolves to the adventure's journal. A start that broke off is completed by the next. */
export function startAdventure(): Promise<JournalEntry.Implementation> {
  return inTurn("starting the adventure", async () => {
    requireGm();
    const [original]: unknown[] = await stockPack("adventure").getDocuments();
    if (!(original instanceof JournalEntry)) throw new Refusal("SC.Welcome.noPack", { name: "adventure" });
    const journal = game.journal.get(original.id ?? "");
    // What a GM has taken out of the example set since the first start stays out.
    if (!journal || !houseRules().conditions.length) await switchExampleSetOn();
    for (const topic of ACTOR_TOPICS) await importMissingActors(topic);
    await openClocks(original);
    return journal ?? importJournal(original);
  });
}
