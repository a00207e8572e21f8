import { worldHasUses } from "../../data/actors/in-sight.ts";
import { loadCatalogue } from "../../data/catalogue.ts";
import { formatNumber, translate } from "../../platform/i18n.ts";
import { Refusal } from "../../platform/refusal.ts";
import { LIMITS } from "../../rules/limits.ts";
import { fold } from "../../text/identifier.ts";
import type { NpcBlock } from "../../text/npcs/draft.ts";
import { MOST_NPCS, MOST_POINTS } from "../../text/npcs/npc.ts";
import { parseNpcs, type Parsed } from "../../text/npcs/parse.ts";
import { isFault, isQuestion, type Choices, type Remark } from "../../text/npcs/reading.ts";
import { vocabularyOf } from "../../text/npcs/vocabulary.ts";
import { shortened } from "../../text/shortened.ts";
import { addAttackSkills } from "./attack-skills.ts";
import { createNpcs, requireCreator } from "./create.ts";
import { knownWords } from "./known.ts";

const LONGEST_QUOTE = 120;

const quoted = (text: string): string => shortened(text.trim().replace(/\s+/g, " "), LONGEST_QUOTE);

export function remarkText({ cause, word }: Remark): string {
  const { min, max } = LIMITS.value;
  return translate(`SC.Npcs.Remark.${cause}`, {
    word: quoted(word),
    min: formatNumber(min),
    max,
    most: MOST_POINTS,
  });
}

/** Each with its line. A new skill or advantage, or a column that went into the notes, is pointed out once. */
function problemsIn(blocks: NpcBlock[]): string[] {
  const problems = new Map<string, string>();
  for (const { line, remarks } of blocks.flatMap(({ lines }) => lines)) {
    const where = translate("SC.Npcs.line", { number: line.number, text: quoted(line.source) });
    for (const remark of remarks) {
      const { cause, word } = remark;
      const key =
        cause + (isFault(remark) || isQuestion(cause) || !word ? line.number + word : fold(word.split(":")[0] ?? ""));
      const answer = isQuestion(cause) ? ` ${translate("SC.Npcs.unanswered")}` : "";
      if (!problems.has(key)) problems.set(key, `${where} – ${remarkText(remark)}${answer}`);
    }
  }
  return [...problems.values()];
}

/** Refuses a text that is too big. The catalogue must be loaded. */
export function readNpcs(text: string, choices?: Choices): Parsed {
  const parsed = parseNpcs(text, vocabularyOf(knownWords(), worldHasUses()), choices);
  if (parsed.refusal) throw new Refusal(`SC.Npcs.Refusal.${parsed.refusal}`, { max: MOST_NPCS });
  parsed.blocks.forEach(addAttackSkills);
  return parsed;
}

/**
 * Creates each NPC that has no fault.
 * `problems` names the faults, the open questions, and what was new or went into the notes.
 */
export async function importNpcs(text: unknown): Promise<{ created: Actor.Implementation[]; problems: string[] }> {
  requireCreator();
  if (typeof text !== "string") throw new Refusal("SC.Refusal.badOption", { name: "text", value: String(text) });
  await loadCatalogue();
  const { npcs, blocks } = readNpcs(text);
  return {
    created: await createNpcs(npcs),
    problems: blocks.length ? problemsIn(blocks) : [translate("SC.Npcs.nothing")],
  };
}
