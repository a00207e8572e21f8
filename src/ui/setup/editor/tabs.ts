// What each tab of the house-rules window shows.
import type { Creature } from "../../../data/actors/lookup.ts";
import { AIDS, houseRules, MONEY, usesAid } from "../../../data/house-rules.ts";
import { isSettingInPlay } from "../../../data/in-play.ts";
import { usesMoney } from "../../../data/money.ts";
import { setting } from "../../../data/settings.ts";
import { GAME_SETTING_KEYS } from "../../../data/settings/game-settings.ts";
import { SETTINGS, type SettingKey } from "../../../data/settings/table.ts";
import { compareText, translate, translateCount } from "../../../platform/i18n.ts";
import { valueAt } from "../../../platform/value-at.ts";
import { creaturesAmong, party, roster } from "../../../play/party.ts";
import { nameGroup } from "../../formula-fields.ts";
import { pastePreview } from "../../npcs/preview.ts";
import { SKILLS } from "../../npcs/subjects.ts";
import { actorOption } from "../../options.ts";
import { draftContext, type DraftContext } from "./context.ts";
import { hasMoney, MONEY_ROW, skillChoicesOf, textOf, isOn, type RulesDraft } from "./draft.ts";
import { FIELDS, offeredRules } from "./fields.ts";
import { controlOf, listPanel } from "./list-view.ts";
import { isPlayed, LISTS, type Context } from "./lists.ts";
import { hasCreation } from "./outcome.ts";
import type { EditorPage } from "./pages.ts";
import { tryFormulas, type Results } from "./trial.ts";
import type { FieldView, PanelView } from "./view-types.ts";

const checkbox = (name: string, label: string, checked: boolean): FieldView => ({ name, label, checkbox: { checked } });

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
    checkbox: typeof value === "boolean" ? { checked: value } : undefined,
    choices: choices && Object.entries(choices).map(([choice, label]) => ({ value: choice, label: translate(label) })),
  };
}

/** The switch for the stock lists stands beside the pasted skills. */
const settingFields = (place: string, context: Context): FieldView[] =>
  GAME_SETTING_KEYS.filter((key) => SETTINGS[key].place === place && key !== "stockLists")
    .filter((key) => isSettingInPlay(key, context.setting))
    .map(settingField);

/** Those of `FIELDS` that stand in this panel. */
function singleFields(id: string, context: Context, results: Results): FieldView[] {
  const rules = offeredRules();
  return FIELDS.filter((field) => field.panel === id && isPlayed(field.about, context)).map((field) => ({
    ...controlOf(field, valueAt(rules, field.property), context),
    name: field.property,
    look: field.look,
    placeholder: field.placeholder && translate(field.placeholder),
    result: results.get(field.property),
  }));
}

function skillsPanel({ draft, pasted }: DraftContext): PanelView {
  const { items, faults } = pasted;
  const names = items.map(({ name }) => name).join(", ");
  const result = faults.length
    ? { text: faults.map(({ message }) => message).join("\n"), isFault: true }
    : { text: translateCount("SC.HouseRules.skills.found", items.length, { names }), isFault: false };
  const view = panel("skills", "sc-stack", [
    settingField("stockLists"),
    {
      name: "skills",
      label: translate("SC.HouseRules.skills.paste"),
      placeholder: translate("SC.HouseRules.skills.example"),
      isLong: true,
      result: textOf(draft, "skills") ? result : undefined,
    },
  ]);
  return { ...view, pasted: pastePreview(pasted.blocks, skillChoicesOf(draft), SKILLS) };
}

const byName = (): Creature[] => creaturesAmong(game.actors).sort((a, b) => compareText(a.name, b.name));

function formulasPanel(fields: FieldView[], characters: Creature[], context: Context): PanelView {
  const { names, skills } = context;
  const choices = characters.map(actorOption);
  const sample = choices.length ? [{ name: "sample", label: translate("SC.HouseRules.sample"), choices }] : [];
  // A new row that has no name yet goes by its key.
  const values = names.values.filter(({ key, name }) => key !== name).map(({ key }) => key);
  return {
    ...panel("formulas", "sc-options", [...fields, ...sample]),
    names: [
      nameGroup("", names, values),
      nameGroup(
        "SC.Term.skills",
        names,
        skills.map(({ key }) => key),
      ),
    ],
  };
}

function creationPanel(draft: RulesDraft, numbers: FieldView[]): PanelView {
  const isGuided = houseRules().creation !== null;
  const guided = { ...checkbox("creation", translate("SC.HouseRules.creation.enabled"), isGuided), look: "wide" };
  return panel("creation", "sc-fields", [guided, ...(hasCreation(draft) ? numbers : [])]);
}

function moneyPanel(draft: RulesDraft, numbers: FieldView[]): PanelView {
  const isUsed = { ...checkbox(MONEY, translate("SC.HouseRules.money.enabled"), usesMoney()), look: "wide" };
  const unit: FieldView = {
    name: `${MONEY_ROW}.name`,
    label: translate("SC.HouseRules.money.unit"),
    value: houseRules().resources.find(({ key }) => key === MONEY)?.name ?? "",
    placeholder: translate("SC.Example.resources.money"),
    look: "stock",
  };
  const shown = numbers.filter(({ name }) => hasCreation(draft) || !name.startsWith("creation."));
  return panel("money", "sc-options", [isUsed, ...(hasMoney(draft) ? [unit, ...shown] : [])]);
}

function partyPanel(draft: RulesDraft): PanelView {
  const members = party().map(({ id }) => id);
  const candidates = byName().filter(
    ({ id, type, hasPlayerOwner }) => type === "character" || hasPlayerOwner || members.includes(id),
  );
  const checkboxes = candidates.map(({ id, name }) => checkbox(`party.${id}`, name, members.includes(id)));
  const automatic = {
    ...checkbox("party", translate("SC.HouseRules.party.automatic"), roster() === null),
    look: "wide",
  };
  return panel("party", "sc-fields", [automatic, ...(isOn(draft, "party", roster() === null) ? [] : checkboxes)]);
}

/** `sampleUuid` names the character on whom formulas are tried. The lists of a page follow its other panels. */
export function panelsOf(draft: RulesDraft, sampleUuid: string): (page: EditorPage) => PanelView[] {
  const context = draftContext(draft);
  const characters = byName().filter(({ type }) => type === "character");
  const results = tryFormulas(context, characters.find(({ uuid }) => uuid === sampleUuid) ?? characters[0]);
  const fields = (id: string): FieldView[] => singleFields(id, context, results);
  const aids = AIDS.map((aid) => checkbox(`aids.${aid}`, translate(`SC.HouseRules.Aid.${aid}`), usesAid(aid)));
  const panels: Partial<Record<EditorPage, PanelView[]>> = {
    rules: [
      panel("checks", "sc-settings", settingFields("rule", context)),
      panel("tableAids", "sc-options", [...aids, ...fields("tableAids")]),
    ],
    campaign: [panel("play", "sc-settings", settingFields("houseRule", context)), moneyPanel(draft, fields("money"))],
    skills: [skillsPanel(context)],
    values: [formulasPanel(fields("formulas"), characters, context)],
    characters: [
      creationPanel(draft, fields("creation")),
      { ...panel("prices", "sc-options", fields("prices")), names: [nameGroup("", context.names, ["next"])] },
      partyPanel(draft),
    ],
  };
  const lists = LISTS.filter(({ about }) => isPlayed(about, context));
  return (page) => [
    ...(panels[page] ?? []),
    ...lists.filter((list) => list.page === page).map((list) => listPanel(list, context, results)),
  ];
}
