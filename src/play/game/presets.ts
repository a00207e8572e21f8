// The games that the system itself proposes.
import { attributeAbbreviation, attributeKeys, houseRules, stockHouseRules } from "../../data/house-rules.ts";
import { EXAMPLE_SETTINGS, withExampleRules } from "../../data/house-rules/example.ts";
import { stockSwitches } from "../../data/settings/game-settings.ts";
import { translate } from "../../platform/i18n.ts";
import { systemPath } from "../../platform/system.ts";
import { worldItems, type Game } from "./export.ts";
import { storeGame } from "./store.ts";

export const exampleGame = (): Game => ({
  houseRules: withExampleRules(houseRules()),
  settings: EXAMPLE_SETTINGS,
  items: [],
});

export const stockGame = (): Game => ({ houseRules: stockHouseRules(), settings: stockSwitches(), items: [] });

/** The world's own lists, without anything that a campaign adds to the two texts. */
export function plainGame(): Game {
  const { attributes, domains, ladders, aidsOff, initiative } = houseRules();
  return {
    houseRules: { ...stockHouseRules(), attributes, domains, ladders, aidsOff, initiative },
    settings: Object.fromEntries(Object.keys(EXAMPLE_SETTINGS).map((key) => [key, false])),
    items: [],
  };
}

/** The identifiers are German in every language, so that the first is the skill of the text's own example. */
const BROAD_SKILLS = [
  // Identifier, field, attribute, domain, and the stock skill that lends its picture.
  ["korper-sta", "body", "strength", "athletics", "korper-sta"],
  ["korper-ges", "body", "dexterity", "athletics", "acrobatics"],
  ["korper-kon", "body", "constitution", "athletics", "swimming"],
  ["kampf-sta", "combat", "strength", "combat", "melee"],
  ["kampf-ges", "combat", "dexterity", "combat", "dodging"],
  ["heimlichkeit-ges", "stealth", "dexterity", "infiltration", "stealth"],
  ["handwerk-ges", "craft", "dexterity", "craft", "mechanics"],
  ["natur-int", "nature", "intelligence", "wilderness", "tracking"],
  ["geist-int", "mind", "intelligence", "knowledge", "general-knowledge"],
  ["geist-wil", "mind", "willpower", "magic", "warding"],
  ["umgang-cha", "company", "charisma", "social", "persuasion"],
  ["umgang-wil", "company", "willpower", "social", "intimidation"],
] as const;

const ATTRIBUTE_GROUPS = {
  body: ["strength", "dexterity", "constitution"],
  mind: ["intelligence", "willpower", "charisma"],
};

const fieldName = (field: string): string => translate(`SC.Welcome.broadSkills.Field.${field}`);

/**
 * A house rule in the manner of "Körper STÄ", the one skill that the German text names. It only adds: a group for each
 * attribute that has none, and the skills that the world lacks.
 */
export function broadSkillsGame(): Game {
  const rules = houseRules();
  const attributes = rules.attributes.map((attribute) => {
    const [field] = Object.entries(ATTRIBUTE_GROUPS).find(([, keys]) => keys.includes(attribute.key)) ?? [];
    return attribute.group || !field ? attribute : { ...attribute, group: fieldName(field) };
  });
  const known = worldItems().flatMap(({ type, identifier }) => (type === "skill" ? identifier : []));
  const lacking = BROAD_SKILLS.filter(
    ([id, , attribute]) => !known.includes(id) && attributeKeys().includes(attribute),
  );
  const items = lacking.map(([identifier, field, attribute, domain, picture]) => ({
    type: "skill",
    name: `${fieldName(field)} ${attributeAbbreviation(attribute)}`,
    img: systemPath(`art/skills/${picture}.svg`),
    system: { identifier, attribute, domain: rules.domains.some(({ key }) => key === domain) ? domain : "" },
    effects: [],
  }));
  return { houseRules: { ...rules, attributes }, settings: {}, items };
}

/** Switches the example set on. It is refused in a world that has retired an attribute which its formulas read. */
export async function loadExampleRules(): Promise<void> {
  await storeGame(exampleGame());
}
