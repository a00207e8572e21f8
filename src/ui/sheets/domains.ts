import { translate } from "../../platform/i18n.ts";
import type { Group } from "./items/presentation.ts";
import type { Names } from "./names.ts";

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
