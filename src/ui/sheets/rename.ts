// A new name on a sheet has to reach what bears the old one: an actor's tokens, and the copies of a skill.
import { renameSkill, turnIntoSkill } from "../../play/game/skill-names.ts";
import { translatedOptions } from "../options.ts";
import { ask } from "../windows/prompt.ts";

/** "Guard (2)" follows its guard. A token with a name of its own, such as a disguise, keeps it. */
function following(tokenName: string, from: string, to: string): string {
  const number = tokenName.startsWith(from) ? tokenName.slice(from.length) : undefined;
  return number !== undefined && /^( \(\d+\))?$/.test(number) ? to + number : tokenName;
}

export async function renameTokens(actor: Actor.Implementation, from: string): Promise<void> {
  if (actor.name === from) return;
  // The sheet of an unlinked token is that token's alone.
  if (actor.token) {
    await actor.token.update({ name: actor.name });
    return;
  }
  if (actor.prototypeToken.name === from) await actor.update({ prototypeToken: { name: actor.name } });
  const placed = game.scenes.contents.flatMap((scene) => scene.tokens.filter((token) => token.actorId === actor.id));
  for (const token of placed) {
    const name = following(token.name, from, actor.name);
    if (name !== token.name && token.actor?.name === actor.name) await token.update({ name });
  }
}

/** Nothing is written until the question is answered. */
export function askWhetherSameSkill(skill: Item.Implementation, name: string): void {
  const choices = translatedOptions(["same", "other"], "SC.Sheet.Rename");
  const hint = skill.actor ? "SC.Sheet.Rename.onSheet" : "SC.Sheet.Rename.inWorld";
  ask({
    heading: "SC.Sheet.Rename.heading",
    about: `${skill.uuid} ${name}`,
    subject: `${skill.displayName} → ${name}`,
    fields: [{ name: "meaning", label: "SC.Sheet.Rename.question", hint, choices }],
    button: "SC.Sheet.Rename.button",
    answer: (entries) => (entries.text("meaning") === "same" ? renameSkill : turnIntoSkill)(skill, name),
  });
}
