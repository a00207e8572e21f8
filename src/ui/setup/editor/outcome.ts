// The game that a draft describes, or a refusal that says what is wrong with it.
import { AIDS, HouseRules, houseRules, type Creation } from "../../../data/house-rules.ts";
import { EXAMPLE_CREATION } from "../../../data/house-rules/example.ts";
import { parseOrRefuse } from "../../../data/limits.ts";
import { setting } from "../../../data/settings.ts";
import { GAME_SETTING_KEYS, GameSettings } from "../../../data/settings/game-settings.ts";
import { translate } from "../../../platform/i18n.ts";
import { Refusal } from "../../../platform/refusal.ts";
import type { Game } from "../../../play/game/export.ts";
import { pastedSkills } from "../../../play/game/pasted-skills.ts";
import { creaturesAmong, party, roster } from "../../../play/party.ts";
import { perRuleSet } from "../../../rules/rule-sets.ts";
import type { Draft } from "./draft.ts";
import { finishedEntries, requireNumber } from "./entries.ts";
import { ATTRIBUTES, CONDITIONS, DERIVED, DOMAINS, ladderList, RESOURCES, type Entry, type List } from "./lists.ts";
import { onPage, type Page } from "./pages.ts";

export const textOf = ({ typed }: Draft, name: string, stored = ""): string => typed[name]?.value.trim() ?? stored;

export const tickOf = (draft: Draft, name: string, stored: boolean): boolean =>
  textOf(draft, name, String(stored)) === "true";

/** A world without limits is offered those of the example set. */
export const creationNumbers = (): Creation => houseRules().creation ?? EXAMPLE_CREATION;

function creationOf(draft: Draft): Record<string, number> | null {
  if (!tickOf(draft, "creation", houseRules().creation !== null)) return null;
  const numbers = Object.fromEntries(
    Object.entries(creationNumbers()).map(([key, stored]) => {
      const typed = textOf(draft, `creation.${key}`, String(stored));
      const limit = /Start|Max/.test(key) ? "value" : "points";
      return [key, requireNumber(limit, typed, translate(`SC.HouseRules.creation.${key}`))];
    }),
  );
  if (Number(numbers.attributeStart) > Number(numbers.attributeMax))
    throw new Refusal("SC.HouseRules.creation.startsAbove");
  return numbers;
}

/** Only those that were edited. */
function settingsOf(draft: Draft): GameSettings {
  const values = GAME_SETTING_KEYS.filter((key) => `settings.${key}` in draft.typed).map((key) => {
    const [stored, typed] = [setting(key), textOf(draft, `settings.${key}`)];
    if (typeof stored === "number") return [key, requireNumber("count", typed, translate(`SC.Setting.${key}.name`))];
    return [key, typeof stored === "boolean" ? typed === "true" : typed];
  });
  return parseOrRefuse(GameSettings, Object.fromEntries(values));
}

export const formulasOf = (draft: Draft): { healthMax: string; prices: Record<string, string> } => ({
  healthMax: textOf(draft, "healthMax", houseRules().healthMax),
  prices: Object.fromEntries(
    Object.entries(houseRules().prices).map(([what, stored]) => [what, textOf(draft, `prices.${what}`, stored)]),
  ),
});

export function gameOf(draft: Draft): Game {
  const { aidsOff, initiative } = houseRules();
  const entries = (page: Page, list: List): Entry[] => onPage(page, () => finishedEntries(list, draft));
  const [attributes, domains] = [entries("attributes", ATTRIBUTES), entries("attributes", DOMAINS)];
  const { items, newDomains } = onPage("skills", () => {
    const pasted = pastedSkills(draft.typed.skills?.value ?? "", attributes, domains);
    if (pasted.faults[0]) throw pasted.faults[0];
    return pasted;
  });
  const rules = parseOrRefuse(HouseRules, {
    ...formulasOf(draft),
    attributes,
    domains: [...domains, ...newDomains],
    ladders: perRuleSet((id) => entries("ladders", ladderList(id))),
    resources: entries("values", RESOURCES),
    derived: entries("values", DERIVED),
    conditions: entries("conditions", CONDITIONS),
    creation: onPage("characters", () => creationOf(draft)),
    aidsOff: AIDS.filter((aid) => !tickOf(draft, `aids.${aid}`, !aidsOff.includes(aid))),
    initiative: {
      rules: textOf(draft, "initiative.rules", initiative.rules),
      trait: textOf(draft, "initiative.trait", initiative.trait),
    },
  });
  return { houseRules: rules, settings: onPage("rules", () => settingsOf(draft)), items };
}

/** The ids of the party, null for the players' characters, and undefined if it was not edited. */
export function rosterOf(draft: Draft): string[] | null | undefined {
  if (!Object.keys(draft.typed).some((name) => name.startsWith("party"))) return undefined;
  if (tickOf(draft, "party", roster() === null)) return null;
  const members = party().map(({ id }) => id);
  const ids = creaturesAmong(game.actors).flatMap(({ id }) => id ?? []);
  return ids.filter((id) => tickOf(draft, `party.${id}`, members.includes(id)));
}
