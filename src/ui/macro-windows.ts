// `api.windows`. What a macro hands over is checked here, and a refusal is shown to the user, never thrown.
import { knownItem, loadCatalogue, unknownSkillRefusal } from "../data/catalogue.ts";
import { attributeKeys } from "../data/house-rules.ts";
import { Refusal, report, reporting } from "../platform/refusal.ts";
import { valueAt } from "../platform/value-at.ts";
import { rollShortcut } from "./hotbar.ts";
import { openGmScreen, openImportWindow, openRequestWindow, openTour } from "./openers.ts";
import { openRollDialog, type Click, type Rolled } from "./rolling/start.ts";
import { useShortcut } from "./uses/start.ts";

function uuidOf(subject: unknown): string {
  const uuid = valueAt(subject, "uuid") ?? subject;
  if (typeof uuid !== "string") throw new Refusal("SC.Refusal.needsUuid");
  return uuid;
}

function requireRolled(rolled?: Rolled): Rolled {
  if (!rolled?.skill && !rolled?.attribute) throw new Refusal("SC.Refusal.nothingToRoll");
  return rolled;
}

/** The window still opens, since the GM can choose there. */
async function warnOfUnknown({ skill, attribute }: Rolled): Promise<void> {
  await loadCatalogue();
  if (skill && !knownItem("skill", skill)) report(unknownSkillRefusal(String(skill)));
  if (attribute && !attributeKeys().includes(attribute)) {
    report(new Refusal("SC.Refusal.unknownAttribute", { name: attribute }));
  }
}

export const macroWindows = {
  check: (actor: unknown, rolled?: Rolled): Promise<void> =>
    reporting(() => openRollDialog(actor, requireRolled(rolled))),
  shortcut: (actor: unknown, rolled?: Rolled, click?: Click): Promise<void> =>
    reporting(() => rollShortcut(uuidOf(actor), requireRolled(rolled), click)),
  use: (item: unknown, rolled?: Pick<Rolled, "rules">, click?: Click): Promise<void> =>
    reporting(() => useShortcut(uuidOf(item), rolled ?? {}, click)),
  request: (trait?: Rolled): Promise<void> =>
    reporting(async () => {
      await warnOfUnknown(trait ?? {});
      await openRequestWindow(trait ?? {});
    }),
  importNpcs: openImportWindow,
  gmScreen: openGmScreen,
  tour: openTour,
};
