import { attributeInPlay } from "../../../data/house-rules.ts";
import { trainingInPlay } from "../../../data/settings.ts";
import { isSkill } from "../../../documents/item.ts";
import { translate } from "../../../platform/i18n.ts";
import { TRAININGS, type Training } from "../../../rules/advantages.ts";
import type { Option } from "../../options.ts";
import { SystemItemSheet, type ItemDetails } from "../item-sheet.ts";
import { captionOf, optionsOf, type Names } from "../names.ts";
import { skillRolls, type Rollable } from "../rolls.ts";
import { plainRow, type Group, type ItemPresentation, type ItemRow, type RowContext } from "./presentation.ts";

interface SkillDetails extends ItemDetails {
  attributes: Option[];
  domains: Option[];
  trainings: readonly Training[];
}

interface SkillRow extends ItemRow, Rollable {
  skill: string;
  training: Training;
  favourite: boolean;
}

class SkillSheet extends SystemItemSheet {
  protected override details(names: Names): SkillDetails | ItemDetails {
    const { item } = this;
    if (!isSkill(item)) return super.details(names);
    const { attribute, domain } = item.system._source;
    return {
      ...super.details(names),
      attributes: optionsOf(names.attributes, attribute),
      domains: optionsOf(names.domains, domain),
      trainings: trainingInPlay() ? TRAININGS : [],
    };
  }
}

function row(item: Item.Implementation, { actor, names, compose }: RowContext): SkillRow | ItemRow {
  if (!isSkill(item)) return plainRow(item);
  const { identifier, training, attribute, domain, favourite } = item.system;
  const subtitle = captionOf(names.attributes.nameOf(attributeInPlay(attribute)), names.domains.nameOf(domain));
  return { ...plainRow(item), ...skillRolls(actor, item, compose), subtitle, skill: identifier, training, favourite };
}

/** Skills by the world's domains in its order, then the rest. A group may be empty. */
export function byDomain<Skill>(
  skills: Skill[],
  domainOf: (skill: Skill) => string,
  { domains }: Names,
): Group<Skill>[] {
  const keys = domains.keys();
  const others = skills.filter((skill) => !keys.includes(domainOf(skill)));
  return [
    ...keys.map((key) => ({
      key: `domain-${key}`,
      title: domains.nameOf(key),
      members: skills.filter((skill) => domainOf(skill) === key),
    })),
    { key: "others", title: translate("SC.Sheet.List.others"), members: others },
  ];
}

function groups(items: Item.Implementation[], { names }: RowContext): Group<Item.Implementation>[] {
  const skills = items.filter(isSkill);
  const favourites = skills.filter(({ system }) => system.favourite);
  const others = skills.filter(({ system }) => !system.favourite);
  return [
    { key: "favourites", title: translate("SC.Sheet.List.favourites"), members: favourites },
    ...byDomain(others, ({ system }) => system.domain, names),
  ];
}

function isIdle(item: Item.Implementation, { actor }: RowContext): boolean {
  if (!isSkill(item)) return false;
  return !item.system.isLearned && !item.system.favourite && !actor.system.bonuses.skills[item.identifier];
}

export const SKILL: ItemPresentation = {
  sheet: SkillSheet,
  sheetName: "SkillSheet",
  listed: () => "always",
  needsFillingIn: true,
  row,
  groups,
  isIdle,
};
