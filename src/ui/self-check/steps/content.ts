// The compendia, and links in text.
import { isItem } from "../../../documents/item-copies.ts";
import { changesOf } from "../../../platform/generation.ts";
import { SYSTEM_ID, systemPath } from "../../../platform/system.ts";
import { stockPack } from "../../../play/game/stock-packs.ts";
import type { Bench } from "../bench.ts";
import { allOf, eventually, type Finding, step, type Step } from "../step.ts";
import { shown } from "../surfaces.ts";

const PROBE = "scInstallationCheck";

const ourPacks = (): typeof game.packs.contents =>
  game.packs.filter(({ collection }) => collection.startsWith(`${SYSTEM_ID}.`));

async function packIndexes(): Promise<Finding> {
  const packs = ourPacks();
  const indexes = await Promise.all(packs.map((pack) => pack.getIndex()));
  const empty = packs.filter((_, index) => !indexes[index]?.contents.length).map(({ collection }) => collection);
  return { expected: { found: true, empty: [] }, came: { found: packs.length > 0, empty } };
}

/** Those of one language stand for all, since they differ only in their words. */
async function packDocuments(): Promise<Finding> {
  const packs = ourPacks().filter(({ collection }) => collection.endsWith("-en"));
  const sizes = async (pack: (typeof packs)[number]): Promise<[number, number]> => [
    (await pack.getIndex()).contents.length,
    (await pack.getDocuments()).length,
  ];
  const counts = await Promise.all(packs.map(sizes));
  return { expected: counts.map(([listed]) => listed), came: counts.map(([, loaded]) => loaded) };
}

/** The packs hold effects in the shape of v13, which v14 has to convert. Those of stock gear add or upgrade. */
async function packEffects(): Promise<Finding> {
  const gear: unknown[] = await stockPack("gear").getDocuments();
  const changes = gear.filter(isItem).flatMap(({ effects }) => effects.contents.flatMap(changesOf));
  return { expected: ["add", "upgrade"], came: [...new Set(changes.map(({ type }) => type))].sort() };
}

async function pictures(): Promise<Finding> {
  const picture = Object.assign(new Image(), { src: systemPath("art/default/character.svg") });
  await picture.decode();
  return allOf({ loaded: picture.naturalWidth > 0 });
}

async function enriched(text: string): Promise<HTMLElement> {
  const innerHTML = await foundry.applications.ux.TextEditor.implementation.enrichHTML(text);
  return shown(Object.assign(document.createElement("li"), { innerHTML }));
}

async function links(bench: Bench): Promise<Finding> {
  const { uuid } = await bench.actor();
  const text = await enriched(`[[/check ${bench.attribute} 14]] @UUID[${uuid}]`);
  return allOf({
    checkLink: Boolean(text.querySelector(".sc-link:not(.sc-broken)")),
    documentLink: Boolean(text.querySelector(`[data-uuid="${uuid}"]`)),
  });
}

/** A click on a real link would roll for the selected tokens, so an enricher of its own stands in. */
async function linkListeners(): Promise<Finding> {
  const { enrichers } = CONFIG.TextEditor;
  let isCalled = false;
  const probe = {
    id: PROBE,
    pattern: new RegExp(`@${PROBE}`, "g"),
    enricher: async () => document.createElement("span"),
    onRender: () => void (isCalled = true),
  };
  enrichers.push(probe);
  try {
    await enriched(`@${PROBE}`);
    return allOf({ onRender: await eventually(() => isCalled) });
  } finally {
    enrichers.splice(enrichers.indexOf(probe), 1);
  }
}

export const contentSteps = (): Step[] => [
  step("packIndexes", packIndexes),
  step("packDocuments", packDocuments),
  step("packEffects", packEffects),
  step("pictures", pictures),
  step("links", links),
  step("linkListeners", linkListeners),
];
