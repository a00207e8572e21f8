// The game that a draft describes, or a refusal that says what is wrong with it.
import { AIDS, HouseRules, houseRules } from "../../../data/house-rules.ts";
import { parseOrRefuse } from "../../../data/limits.ts";
import { setting } from "../../../data/settings.ts";
import { GAME_SETTING_KEYS, GameSettings } from "../../../data/settings/game-settings.ts";
import { translate } from "../../../platform/i18n.ts";
import { setValueAt } from "../../../platform/value-at.ts";
import type { Game } from "../../../play/game/export.ts";
import { pastedSkills } from "../../../play/game/pasted-skills.ts";
import { creaturesAmong, party, roster } from "../../../play/party.ts";
import { skillChoicesOf, textOf, isOn, type RulesDraft } from "./draft.ts";
import { finishedEntries, requireNumberAt, storedValue, withFinalKeys } from "./entries.ts";
import { FIELDS, offeredRules } from "./fields.ts";
import { LISTS } from "./lists.ts";
import { onPage } from "./pages.ts";

/** Only those that were edited. Numbers may be half typed, and only they can be refused. */
export function settingsOf(draft: RulesDraft, { withNumbers = true } = {}): GameSettings {
  const values = GAME_SETTING_KEYS.filter((key) => `settings.${key}` in draft.typed).flatMap(
    (key): [string, unknown][] => {
      const [stored, typed] = [setting(key), textOf(draft, `settings.${key}`)];
      if (typeof stored !== "number") return [[key, typeof stored === "boolean" ? typed === "true" : typed]];
      return withNumbers ? [[key, requireNumberAt("count", typed, translate(`SC.Setting.${key}.name`))]] : [];
    },
  );
  return parseOrRefuse(GameSettings, Object.fromEntries(values));
}

export const hasCreation = (draft: RulesDraft): boolean => isOn(draft, "creation", houseRules().creation !== null);

/** The world's rules with the draft laid over them. What the window does not show stays as it is. */
function rulesOf(draft: RulesDraft): HouseRules {
  const rules = offeredRules();
  for (const list of LISTS)
    setValueAt(
      rules,
      list.path,
      onPage(list.page, () => finishedEntries(list, draft)),
    );
  for (const field of FIELDS.filter(({ property }) => property in draft.typed)) {
    const { property, page, label } = field;
    setValueAt(
      rules,
      property,
      onPage(page, () => storedValue(field, textOf(draft, property), translate(label))),
    );
  }
  if (!hasCreation(draft)) rules.creation = null;
  rules.aidsOff = AIDS.filter((aid) => !isOn(draft, `aids.${aid}`, !rules.aidsOff.includes(aid)));
  return parseOrRefuse(HouseRules, withFinalKeys(rules, draft));
}

export function gameOf(draft: RulesDraft): Game {
  const rules = rulesOf(draft);
  const { items, newDomains } = onPage("skills", () => {
    const pasted = pastedSkills(
      draft.typed.skills?.value ?? "",
      rules.attributes,
      rules.domains,
      skillChoicesOf(draft),
    );
    if (pasted.faults[0]) throw pasted.faults[0];
    return pasted;
  });
  return {
    houseRules: parseOrRefuse(HouseRules, { ...rules, domains: [...rules.domains, ...newDomains] }),
    settings: onPage("rules", () => settingsOf(draft)),
    items,
  };
}

/** The ids of the party, null for the players' characters, and undefined if it was not edited. */
export function rosterOf(draft: RulesDraft): string[] | null | undefined {
  if (!Object.keys(draft.typed).some((name) => name.startsWith("party"))) return undefined;
  if (isOn(draft, "party", roster() === null)) return null;
  const members = party().map(({ id }) => id);
  const ids = creaturesAmong(game.actors).flatMap(({ id }) => id ?? []);
  return ids.filter((id) => isOn(draft, `party.${id}`, members.includes(id)));
}
