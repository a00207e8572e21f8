import { artOf, FORMAT, idOf, LOOSE, paragraphs, record, type PackDocument } from "./document.ts";
import { ownedItem, type ItemTopic } from "./items.ts";
import { pageHtml } from "./journals.ts";
import { lookUp, type Block, type Hero, type Language, type Npc, type Sources } from "./sources.ts";

// Foundry's CONST.TOKEN_DISPOSITIONS and CONST.TOKEN_DISPLAY_MODES.
const DISPOSITION = { hostile: -1, neutral: 0, friendly: 1 };
const DISPLAY = { ownerHover: 20, hover: 30, owner: 40 };

/** Enough for the reroll of Chatuger's worked example (C8). */
const STARTING_CHANCE = 1;

function trainingOf(actor: Hero, identifier: string): string {
  if (actor.passion === identifier) return "passion";
  return actor.experienced.includes(identifier) ? "experienced" : "untrained";
}

function itemsOf(actorId: string, actor: Hero, sources: Sources, language: Language): PackDocument[] {
  const owned = (topic: ItemTopic, identifier: string, system: object = {}): PackDocument =>
    ownedItem({ topic, identifier, actorId }, system, sources, language);
  const origin = actor.origin ? lookUp(sources.origins, actor.origin) : undefined;
  /** The system adds an origin's gifts when the origin is dropped on a sheet, but not when an actor is imported. */
  const gifts = (topic: ItemTopic, given: string[] = [], own: string[]): PackDocument[] =>
    given.filter((gift) => !own.includes(gift)).map((gift) => owned(topic, gift, { fromOrigin: true }));
  // A merchant's own gear is not for sale.
  const kept = Object.keys(actor.wares).length ? { hidden: true } : {};
  return [
    ...Object.entries(actor.skills).map(([skill, value]) =>
      owned("skills", skill, { value, training: trainingOf(actor, skill) }),
    ),
    ...actor.advantages.map((advantage) => owned("advantages", advantage)),
    ...Object.entries(actor.gear).map(([gear, quantity]) => owned("gear", gear, { quantity, ...kept })),
    ...Object.entries(actor.wares).map(([gear, quantity]) => owned("gear", gear, { quantity, equipped: false })),
    ...actor.powers.map((power) => owned("powers", power)),
    ...(actor.origin ? [owned("origins", actor.origin)] : []),
    ...gifts("skills", Object.keys(origin?.skills ?? {}), Object.keys(actor.skills)),
    ...gifts("advantages", origin?.advantages, actor.advantages),
    ...gifts("powers", origin?.powers, actor.powers),
  ];
}

function actorData(topic: string, identifier: string, actor: Hero, sources: Sources, language: Language) {
  const id = idOf(topic, identifier);
  const name = actor.name[language];
  return {
    ...record("actors", id),
    ...LOOSE,
    name,
    img: artOf("portraits", actor.art ?? identifier),
    system: {
      format: FORMAT,
      attributes: Object.fromEntries(Object.entries(actor.attributes).map(([key, value]) => [key, { value }])),
      health: { value: actor.health, max: actor.health },
      resources: { money: { value: actor.money } },
      concept: actor.concept[language],
      notes: paragraphs(actor.notes[language], language),
    },
    prototypeToken: {
      name,
      texture: { src: artOf("tokens", actor.art ?? identifier) },
      lockRotation: true,
      bar1: { attribute: "health" },
      bar2: { attribute: "chance" },
    },
    items: itemsOf(id, actor, sources, language),
    effects: [],
  };
}

export function heroes(sources: Sources, language: Language): PackDocument[] {
  return Object.entries(sources.heroes).map(([identifier, hero]) => {
    const data = actorData("heroes", identifier, hero, sources, language);
    return {
      ...data,
      type: "character",
      system: { ...data.system, experience: 0, approved: true, chance: { value: STARTING_CHANCE } },
      prototypeToken: {
        ...data.prototypeToken,
        actorLink: true,
        disposition: DISPOSITION.friendly,
        displayName: DISPLAY.hover,
        displayBars: DISPLAY.owner,
        sight: { enabled: true },
      },
    };
  });
}

/** The token of an NPC who is one of a kind is linked, and needs no number. */
function npcPack(
  topic: string,
  entries: Record<string, Npc & { checks?: Block[] }>,
  areUnique: boolean,
  sources: Sources,
  language: Language,
) {
  return Object.entries(entries).map(([identifier, npc]) => {
    const data = actorData(topic, identifier, npc, sources, language);
    const fair = npc.fair ? paragraphs(`@Label[SC.Forecast.fair] ${npc.fair} × ${data.name}.`, language) : "";
    const gmNotes = paragraphs(npc.gmNotes[language], language) + fair + pageHtml(npc.checks ?? [], sources, language);
    return {
      ...data,
      type: "npc",
      system: { ...data.system, gmNotes, chance: { enabled: false } },
      prototypeToken: {
        ...data.prototypeToken,
        actorLink: areUnique,
        appendNumber: !areUnique,
        disposition: DISPOSITION[npc.disposition],
        displayName: DISPLAY.ownerHover,
        displayBars: DISPLAY.ownerHover,
      },
    };
  });
}

export const npcs = (sources: Sources, language: Language): PackDocument[] =>
  npcPack("npcs", sources.npcs, false, sources, language);

export const cast = (sources: Sources, language: Language): PackDocument[] =>
  npcPack("cast", sources.adventure.cast, true, sources, language);
