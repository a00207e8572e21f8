// Formulas take keys, and people type what their sheet says.
import { labelText } from "../../platform/i18n.ts";
import { orRefusal, Refusal } from "../../platform/refusal.ts";
import { vocabularyOf } from "../../text/npcs/vocabulary.ts";
import { knownItemNamed } from "../catalogue.ts";
import { entryLabel, HEALTH } from "./labels.ts";
import type { HouseRules } from "./schema.ts";

/** The key of the value or skill that has this name, abbreviation or spelling, in any language. */
export function keyMeant(name: string, rules: HouseRules): string | undefined {
  const attribute = rules.attributes
    .filter(({ retired }) => !retired)
    .map((entry) => ({
      key: entry.key,
      names: [labelText(entryLabel("attributes", entry)), entry.abbreviation, ...entry.formerNames],
    }));
  const points = (["resources", "derived"] as const).flatMap((list) =>
    rules[list].flatMap((entry) =>
      entry.retired ? [] : { key: entry.key, names: [labelText(entryLabel(list, entry))] },
    ),
  );
  const term = vocabularyOf({ attribute, points })(name);
  const keys = [HEALTH, ...[...attribute, ...points].map(({ key }) => key)];
  if (term && keys.includes(term.key)) return term.key;
  const skill = orRefusal(() => knownItemNamed("skill", name));
  return skill instanceof Refusal ? undefined : skill?.identifier;
}
