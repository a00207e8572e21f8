// Formulas are typed with names, and a pasted skill's identifier is made from its name. Both follow a renaming.
import { skillsNamedIn } from "../../../play/game/store.ts";
import { respelled } from "../../../text/formula/tokens.ts";
import { formulaFieldsIn } from "../../formula-fields.ts";
import type { DraftContext } from "./context.ts";

/** From old identifier to new, for a line of the pasted list whose name was corrected. */
function correctedSkills(before: DraftContext, after: DraftContext): Map<string, string> {
  const keysOf = ({ pasted }: DraftContext): string[] => skillsNamedIn(pasted.items).map(({ key }) => key);
  const [old, next] = [keysOf(before), keysOf(after)];
  const pairs = old.length === next.length ? old.map((key, line) => [key, next[line] ?? key] as const) : [];
  return new Map(pairs.filter(([was, is]) => !next.includes(was) && !old.includes(is)));
}

/** Rewrites the form's fields and the draft's lists after one edit, which has turned `before` into `after`. */
export function followRenaming(form: HTMLElement, before: DraftContext, after: DraftContext): void {
  const corrected = correctedSkills(before, after);
  const followed = (key: string): string => corrected.get(key) ?? key;

  for (const field of formulaFieldsIn(form)) {
    field.value = respelled(field.value, (name, written) => {
      const meant = before.names.keyOf(name.key);
      if (meant === undefined) return written;
      // An abbreviation stays as it was typed, for as long as it means the same.
      const isSpelledOut = written === before.names.wordFor(name);
      const key = followed(meant);
      return isSpelledOut || after.names.keyOf(name.key) !== key ? after.names.wordFor({ ...name, key }) : written;
    });
  }
  for (const option of form.querySelectorAll<HTMLOptionElement>("select[name] option:checked:not([selected])")) {
    option.value = followed(option.value);
  }
  for (const patch of Object.values(after.draft.patches)) {
    if (Array.isArray(patch.skills)) patch.skills = patch.skills.map(String).map(followed);
  }
}
