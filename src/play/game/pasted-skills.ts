// Turns a pasted list into skills of the world (G3). The catalogue must be loaded.
import { isShipped, knownItemNamed, type CatalogueEntry } from "../../data/catalogue.ts";
import { entryLabel, type NamedList } from "../../data/house-rules.ts";
import { freeKey } from "../../data/house-rules/succession.ts";
import { isSameName } from "../../documents/item-identity.ts";
import { isSkill, type Skill } from "../../documents/item.ts";
import { labelText } from "../../platform/i18n.ts";
import { Refusal } from "../../platform/refusal.ts";
import { abbreviate } from "../../text/abbreviate.ts";
import type { Block, Choices } from "../../text/npcs/reading.ts";
import { vocabularyOf } from "../../text/npcs/vocabulary.ts";
import { partOf, readSkillList, type SkillFact } from "../../text/skill-list.ts";
import { toRichText } from "../npcs/actor-data.ts";
import { toGameItem, worldItems, type GameItem } from "./export.ts";
import { identifierIn } from "./items.ts";

/** An attribute or domain, which may not be saved yet. */
type Entry = Record<string, unknown> & { key: string; name: string };

export interface PastedSkills {
  items: GameItem[];
  /** Those that the list names and the world lacks. */
  newDomains: Entry[];
  /** One for each line that cannot be read. */
  faults: Refusal[];
  /** How the text was read. */
  blocks: Block<SkillFact>[];
}

const nameIn = (list: NamedList, entry: Entry): string => labelText(entryLabel(list, entry));

/** Finds an attribute's key by its name or abbreviation, in any language. */
function attributeFinder(attributes: Entry[]): (word: string) => string | undefined {
  const inPlay = attributes.filter(({ retired }) => !retired);
  const short = abbreviate(inPlay.map((entry) => nameIn("attributes", entry)));
  const attribute = inPlay.map((entry, index) => ({
    key: entry.key,
    names: [nameIn("attributes", entry), String(entry.abbreviation || short[index])],
  }));
  const meaning = vocabularyOf({ attribute });
  return (word) => {
    const term = meaning(word, "attribute");
    return term?.kind === "attribute" ? term.key : undefined;
  };
}

/** It takes the known skill's place, so that sheets and links keep their values. A stock one stays translated. */
function standIn(known: CatalogueEntry, name: string, domains: Entry[]): GameItem {
  const { identifier, img, attribute } = known;
  const domain = domains.some(({ key }) => key === known.domain) ? known.domain : "";
  const description = labelText({ key: `SC.Stock.skill.${identifier}.description`, name: "" });
  const texts = isShipped(known) ? { description, stock: { name, description } } : {};
  return { type: "skill", name, img, system: { identifier, attribute, domain, ...texts }, effects: [] };
}

/** The skill that a name stands for, before the rest of its line. `taken` has the identifiers of earlier lines. */
function skillCalled(name: string, own: Skill[], taken: string[], domains: Entry[]): GameItem {
  const known = knownItemNamed("skill", name);
  const holder = own.find(({ identifier }) => identifier === known?.identifier);
  const namesake = own.find((skill) => isSameName(skill.name, name) || isSameName(skill.displayName, name));
  // One that the GM has renamed no longer answers to its stock names.
  const existing = namesake ?? (holder?.label.key ? holder : undefined);
  if (existing) return toGameItem(existing);
  if (known && !holder && (isShipped(known) || !taken.includes(known.identifier))) return standIn(known, name, domains);
  const identifier = freeKey(name, [...own.map((skill) => skill.identifier), ...taken]);
  return { type: "skill", name, system: { identifier }, effects: [] };
}

/** A skill that the world knows keeps whatever its line leaves out. */
export function pastedSkills(
  text: string,
  attributes: Entry[],
  domains: Entry[],
  choices: Choices = new Map(),
): PastedSkills {
  const own = worldItems().filter(isSkill);
  const attributeKey = attributeFinder(attributes);
  const blocks = readSkillList(text, (word) => Boolean(attributeKey(word)), choices);
  const pasted: PastedSkills = { items: [], newDomains: [], faults: [], blocks };
  const taken: string[] = [];

  function domainKey(name: string): string {
    const all = [...domains, ...pasted.newDomains];
    const known = all.find((entry) => isSameName(nameIn("domains", entry), name));
    if (known) return known.key;
    const keys = all.map(({ key }) => key);
    const key = freeKey(name, keys);
    pasted.newDomains.push({ key, name });
    return key;
  }

  for (const block of blocks) {
    const { name, lines } = block;
    if (name === undefined) continue;
    const line = lines[0]?.line.number ?? 0;
    const [[word = ""], [domain], description] = [
      partOf(block, "attribute"),
      partOf(block, "domain"),
      partOf(block, "description"),
    ];
    const complain = (cause: string, about: string): void =>
      void pasted.faults.push(new Refusal(`SC.HouseRules.skills.${cause}`, { line, name: about }));
    const skill = skillCalled(name, own, taken, domains);
    const identifier = identifierIn(skill);
    const attribute = attributeKey(word);
    const isRepeated = taken.includes(identifier) || pasted.items.some((item) => isSameName(item.name, name));
    if (!name) complain("unnamed", "");
    else if (isRepeated) complain("twice", name);
    if (word && !attribute) complain("noAttribute", word);
    taken.push(identifier);
    const given = { ...(attribute && { attribute }), ...(domain && { domain: domainKey(domain) }) };
    const described = description.length ? { description: toRichText(description) } : {};
    pasted.items.push({ ...skill, system: { ...skill.system, identifier, ...given, ...described } });
  }
  return pasted;
}
