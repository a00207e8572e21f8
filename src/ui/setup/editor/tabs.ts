// What each tab of the house-rules window shows.
import type { Creature } from "../../../data/actors/lookup.ts";
import { AIDS, HEALTH, houseRules, resourceLabel, usesAid } from "../../../data/house-rules.ts";
import { setting } from "../../../data/settings.ts";
import { GAME_SETTING_KEYS } from "../../../data/settings/game-settings.ts";
import { SETTINGS, type SettingKey } from "../../../data/settings/table.ts";
import { compareText, labelText, translate, translateCount } from "../../../platform/i18n.ts";
import { creaturesAmong, party, roster } from "../../../play/party.ts";
import { RULE_SET_IDS } from "../../../rules/rule-sets.ts";
import { formulaName } from "../../../text/formula/parse.ts";
import type { Draft } from "./draft.ts";
import { listPanel, skillChoices } from "./list-view.ts";
import { ATTRIBUTES, choicesAmong, CONDITIONS, DERIVED, DOMAINS, ladderList, RESOURCES } from "./lists.ts";
import { creationNumbers, textOf, tickOf } from "./outcome.ts";
import type { Page } from "./pages.ts";
import { namedEntries, skillsIn, tryFormulas, type Results } from "./trial.ts";
import type { FieldView, PanelView } from "./view-types.ts";

const tick = (name: string, label: string, checked: boolean): FieldView => ({ name, label, tick: { checked } });

const panel = (id: string, look: string, fields: FieldView[]): PanelView => ({
  id,
  title: translate(`SC.HouseRules.${id}.title`),
  hint: translate(`SC.HouseRules.${id}.hint`),
  look,
  fields,
});

function settingField(key: SettingKey): FieldView {
  const [value, { choices }] = [setting(key), SETTINGS[key]];
  return {
    name: `settings.${key}`,
    label: translate(`SC.Setting.${key}.name`),
    hint: translate(`SC.Setting.${key}.hint`),
    value: String(value),
    tick: typeof value === "boolean" ? { checked: value } : undefined,
    choices: choices && Object.entries(choices).map(([choice, label]) => ({ value: choice, label: translate(label) })),
  };
}

/** The switch for the stock lists stands beside the pasted skills. */
const settingFields = (place: string): FieldView[] =>
  GAME_SETTING_KEYS.filter((key) => SETTINGS[key].place === place && key !== "stockLists").map(settingField);

function aidsPanel(draft: Draft): PanelView {
  const { rules, trait } = houseRules().initiative;
  const attributes = choicesAmong(ATTRIBUTES, namedEntries(ATTRIBUTES, draft));
  const traits = [
    ...attributes.map((choice) => ({ ...choice, group: translate("SC.Term.attributes") })),
    ...skillChoices().map((choice) => ({ ...choice, group: translate("SC.Term.skills") })),
  ];
  const initiative = (property: string, key: string): FieldView => ({
    name: `initiative.${property}`,
    label: translate("SC.HouseRules.initiative", { what: translate(key) }),
    look: property === "rules" ? "first" : undefined,
  });
  return panel("tableAids", "sc-options", [
    ...AIDS.map((aid) => tick(`aids.${aid}`, translate(`SC.HouseRules.Aid.${aid}`), usesAid(aid))),
    {
      ...initiative("rules", "SC.Term.ruleSet"),
      value: rules,
      choices: RULE_SET_IDS.map((value) => ({ value, label: translate(`SC.Rules.${value}`) })),
    },
    {
      ...initiative("trait", "SC.Term.trait"),
      value: trait,
      // An imported file may name a skill that this world does not have.
      choices: traits.some(({ value }) => value === trait) ? traits : [{ value: trait, label: trait }, ...traits],
    },
  ]);
}

function skillsPanel(draft: Draft): PanelView {
  const { items, faults } = skillsIn(draft);
  const names = items.map(({ name }) => name).join(", ");
  const result = faults.length
    ? { text: faults.map(({ message }) => message).join("\n"), isFault: true }
    : { text: translateCount("SC.HouseRules.skills.found", items.length, { names }), isFault: false };
  return panel("skills", "sc-stack", [
    {
      name: "skills",
      label: translate("SC.HouseRules.skills.paste"),
      placeholder: translate("SC.HouseRules.skills.example"),
      isLong: true,
      result: textOf(draft, "skills") ? result : undefined,
    },
    settingField("stockLists"),
  ]);
}

const byName = (): Creature[] => creaturesAmong(game.actors).sort((a, b) => compareText(a.name, b.name));

function formulasPanel(draft: Draft, characters: Creature[], results: Results): PanelView {
  const entries = [ATTRIBUTES, RESOURCES, DERIVED].flatMap((list) => choicesAmong(list, namedEntries(list, draft)));
  const words = [...entries, { value: HEALTH, label: labelText(resourceLabel(HEALTH)) }];
  const health: FieldView = {
    name: "healthMax",
    label: translate("SC.HouseRules.healthMax"),
    value: houseRules().healthMax,
    placeholder: translate("SC.HouseRules.healthByHand"),
    look: "formula",
    result: textOf(draft, "healthMax", houseRules().healthMax) ? results.get(HEALTH) : undefined,
  };
  const choices = characters.map(({ uuid, name }) => ({ value: uuid, label: name }));
  const sample = choices.length ? [{ name: "sample", label: translate("SC.HouseRules.sample"), choices }] : [];
  return {
    ...panel("formulas", "sc-options", [health, ...sample]),
    words: words.map(({ value, label }) => ({ value: formulaName(value), label })),
  };
}

function creationPanel(draft: Draft): PanelView {
  const isOn = houseRules().creation !== null;
  const numbers = Object.entries(creationNumbers()).map(([key, value]) => ({
    name: `creation.${key}`,
    label: translate(`SC.HouseRules.creation.${key}`),
    value: String(value),
  }));
  const guided = { ...tick("creation", translate("SC.HouseRules.creation.enabled"), isOn), look: "wide" };
  return panel("creation", "sc-fields", [guided, ...(tickOf(draft, "creation", isOn) ? numbers : [])]);
}

function pricesPanel(results: Results): PanelView {
  const fields = Object.entries(houseRules().prices).map(([what, value]) => ({
    name: `prices.${what}`,
    label: translate(`SC.Game.price.${what}`),
    value,
    result: results.get(`prices.${what}`),
  }));
  return panel("prices", "sc-options", fields);
}

function partyPanel(draft: Draft): PanelView {
  const members = party().map(({ id }) => id);
  const candidates = byName().filter(
    ({ id, type, hasPlayerOwner }) => type === "character" || hasPlayerOwner || members.includes(id),
  );
  const ticks = candidates.map(({ id, name }) => tick(`party.${id}`, name, members.includes(id)));
  const automatic = { ...tick("party", translate("SC.HouseRules.party.automatic"), roster() === null), look: "wide" };
  return panel("party", "sc-fields", [automatic, ...(tickOf(draft, "party", roster() === null) ? [] : ticks)]);
}

/** `sampleUuid` names the character on whom formulas are tried. */
export function panelsOf(draft: Draft, sampleUuid: string): Record<Page, PanelView[]> {
  const characters = byName().filter(({ type }) => type === "character");
  const results = tryFormulas(draft, characters.find(({ uuid }) => uuid === sampleUuid) ?? characters[0]);
  const list = (which: typeof ATTRIBUTES): PanelView => listPanel(which, draft, results);
  return {
    rules: [panel("checks", "sc-settings", settingFields("rule")), aidsPanel(draft)],
    campaign: [panel("play", "sc-settings", settingFields("houseRule"))],
    attributes: [list(ATTRIBUTES), list(DOMAINS)],
    skills: [skillsPanel(draft)],
    ladders: RULE_SET_IDS.map((id) => list(ladderList(id))),
    values: [formulasPanel(draft, characters, results), list(RESOURCES), list(DERIVED)],
    conditions: [list(CONDITIONS)],
    characters: [creationPanel(draft), pricesPanel(results), partyPanel(draft)],
  };
}
