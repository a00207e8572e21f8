// What players and GMs are told, unasked, while characters are made.
import { isCharacter } from "../../data/actors/lookup.ts";
import { translate } from "../../platform/i18n.ts";
import { notify } from "../../platform/refusal.ts";
import { valueAt } from "../../platform/value-at.ts";
import { isNewcomer } from "../../play/creation/newcomers.ts";
import { stageOf } from "../../play/creation/review.ts";

/** Tells the GMs that a character was handed in, and its players what became of it. */
export function watchApprovals(): void {
  Hooks.on("updateActor", (actor, changes, _options, userId) => {
    const moved = ["ready", "approved"].some((flag) => valueAt(changes, `system.${flag}`) !== undefined);
    if (!moved || !isCharacter(actor) || !actor.isOwner || userId === game.user.id) return;
    const stage = stageOf(actor);
    const { name } = actor;
    if (game.user.isGM) {
      if (stage === "ready") notify("info", translate("SC.Creation.News.ready", { name }));
    } else if (stage !== "ready" && game.users.get(userId)?.isGM) {
      notify("info", translate(stage === "approved" ? "SC.Creation.News.approved" : "SC.Creation.News.back", { name }));
    }
  });
}

const HINT = "sc-newcomer";

/** A player without a character learns how to get one, and their sheet opens when the GM has made it. */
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
