// What a player without a character is told, and what happens when the GM has made one.
import { isCharacter } from "../../data/actors/lookup.ts";
import { translate } from "../../platform/i18n.ts";
import { notify } from "../../platform/refusal.ts";
import { valueAt } from "../../platform/value-at.ts";
import { isNewcomer } from "../../play/creation/newcomers.ts";
import { stageOf } from "../../play/creation/review.ts";

const HINT = "sc-newcomer";

export function welcomeNewcomers(): void {
  Hooks.on("renderActorDirectory", (_directory, html) => {
    html.querySelector(`.${HINT}`)?.remove();
    if (!isNewcomer(game.user)) return;
    const textContent = translate("SC.Creation.Newcomer.hint");
    const hint = Object.assign(document.createElement("p"), { className: `hint ${HINT}`, textContent });
    html.querySelector(".directory-header")?.append(hint);
  });
  Hooks.on("updateUser", (user, changes, _options, userId) => {
    const { character } = user;
    const isAssigned = user.isSelf && userId !== user.id && valueAt(changes, "character");
    if (!isAssigned || !isCharacter(character) || !character.isOwner || stageOf(character) !== "blank") return;
    notify("info", translate("SC.Creation.News.created"));
    void character.sheet?.render(true);
  });
}
