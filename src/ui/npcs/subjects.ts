// What the preview calls the facts and roles of NPCs, and of skills.
import { catalogue } from "../../data/catalogue.ts";
import { formulaInWords } from "../../data/formulas.ts";
import { attributeKeys, attributeLabel, conditionLabel } from "../../data/house-rules.ts";
import { moneyText } from "../../data/money.ts";
import { formatNumber, formatSigned, labelText, translate } from "../../platform/i18n.ts";
import { pointsInPlay } from "../../play/npcs/known.ts";
import { NAMES, NEW_SKILL, NOTED } from "../../text/npcs/columns.ts";
import { wholeNumber } from "../../text/npcs/facts.ts";
import { isValue, itemTypeOf, type Fact, type Possession } from "../../text/npcs/npc.ts";
import { SKILL_PARTS, type SkillFact } from "../../text/skill-list.ts";
import type { Chip, PasteSubject } from "./preview.ts";

const LISTS = ["skills", "advantages", "disadvantages", "gear", "powers", "concept"];

const ICONS: Partial<Record<Fact["kind"] | SkillFact["part"], string>> = {
  advantage: "scale-unbalanced",
  disadvantage: "scale-unbalanced",
  gear: "suitcase",
  power: "wand-sparkles",
  note: "note-sticky",
  stray: "note-sticky",
  description: "note-sticky",
  domain: "folder",
};

const roleName = (role: string): string => translate(`SC.Npcs.Role.${role}`);

export const SKILLS: PasteSubject<SkillFact> = {
  chipsOf: ({ facts, role }) =>
    facts.flatMap(({ part, text }) => (role === "skill" && part !== "name" ? { text, icon: ICONS[part] } : [])),
  lineRoles: ["skill", "description", "skipped"],
  columnRoles: [...SKILL_PARTS, "skipped"],
  nameOf: roleName,
};

function detailsOf({ harm, condition, price }: Possession): string {
  const deals = [harm && formulaInWords(harm), condition && labelText(conditionLabel(condition))];
  return [...deals, price !== undefined && moneyText(price)].filter(Boolean).join(" · ");
}

export function npcSubject(): PasteSubject<Fact> {
  const points = new Map(pointsInPlay().map(({ key, label }) => [key, labelText(label)]));
  const types = ["skill", "advantage", "gear", "power"] as const;
  const items = new Map<string, ReturnType<typeof catalogue>>(types.map((type) => [type, catalogue(type)]));

  /** What the reader's language calls a thing that the world knows. */
  function knownName(kind: string, key: string): string | undefined {
    if (kind === "attribute") return labelText(attributeLabel(key));
    if (kind === "points") return points.get(key);
    if (kind === "maximum") return translate("SC.Npcs.maximum", { name: points.get(key) ?? key });
    const entry = items.get(kind)?.get(key);
    return entry && labelText(entry.label);
  }

  function chipOf(fact: Fact): Chip {
    const icon = ICONS[fact.kind];
    if ("text" in fact) return { icon, text: fact.text };
    const text = knownName(isValue(fact) ? fact.kind : itemTypeOf(fact), fact.key) ?? fact.name;
    if (!isValue(fact))
      return {
        icon,
        text: fact.quantity === 1 ? text : `${fact.quantity}× ${text}`,
        value: detailsOf(fact),
        isNew: !fact.key,
      };
    const number = wholeNumber(fact.number);
    const value = number === null ? fact.number : (fact.kind === "skill" ? formatSigned : formatNumber)(number);
    return { text, value, training: fact.training === "untrained" ? undefined : fact.training, isNew: !fact.key };
  }

  return {
    chipsOf: ({ facts, role }) => (role === "notes" ? [] : facts.map(chipOf)),
    lineRoles: ["name", "joined", "values", ...LISTS, "notes", "skipped"],
    columnRoles: [
      NAMES,
      ...attributeKeys().map((key) => `attribute.${key}`),
      ...[...points.keys()].map((key) => `points.${key}`),
      NEW_SKILL,
      ...LISTS.map((key) => `section.${key}`),
      NOTED,
      "skipped",
    ],
    nameOf: (role) => {
      const [kind = "", key] = role.split(".");
      if (role === NEW_SKILL || role === NOTED) return roleName(role === NOTED ? "notes" : "newSkill");
      return key === undefined || kind === "section" ? roleName(key ?? kind) : (knownName(kind, key) ?? key);
    },
  };
}
