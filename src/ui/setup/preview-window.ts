import { loadCatalogue } from "../../data/catalogue.ts";
import { attributeKeys, entryLabel } from "../../data/house-rules.ts";
import { labelText, translate } from "../../platform/i18n.ts";
import { orRefusal, Refusal } from "../../platform/refusal.ts";
import { templatePath } from "../../platform/system.ts";
import type { Game } from "../../play/game/export.ts";
import { planFor, storeGame, type GamePlan } from "../../play/game/store.ts";
import { keepingAllUnhurt } from "../../play/game/unhurt.ts";
import { LiveForm, type Entries } from "../windows/live-form.ts";
import { showOnly, type WindowOptions, type WindowParts } from "../windows/window.ts";
import { affectedGroups } from "./affected.ts";
import { changeGroups, type ChangeGroup } from "./changes.ts";
import { successorChoices } from "./editor/lists.ts";
import type { FieldView } from "./editor/view-types.ts";

interface PreviewView {
  source: string;
  groups: ChangeGroup[];
  successors: FieldView[];
  refusal: string;
}

/** The GM is asked where the skills of each attribute go that would be retired. */
function successorFields({ rules }: GamePlan): FieldView[] {
  return rules.attributes
    .filter(({ key, retired }) => retired && attributeKeys().includes(key))
    .map((attribute) => ({
      name: `successor.${attribute.key}`,
      label: translate("SC.HouseRules.successorOf", { name: labelText(entryLabel("attributes", attribute)) }),
      value: attribute.successor,
      choices: successorChoices(rules.attributes),
    }));
}

/** Shows what another game would change in this world, and changes nothing until the GM agrees. */
class GamePreview extends LiveForm {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["sc-game-preview"],
    window: { title: "SC.GameFile.preview" },
    position: { width: 520 },
    actions: { cancel: GamePreview.#cancel },
  };

  static override PARTS: WindowParts = { page: { template: templatePath("setup/preview") } };

  /** `wanted` is asked again whenever the world changes, since it may build on the world's rules. */
  constructor(
    private readonly source: string,
    private readonly wanted: () => Game,
  ) {
    super();
  }

  protected override async _prepareContext(): Promise<PreviewView> {
    const { source } = this;
    const plan = orRefusal(() => planFor(this.wanted()));
    if (plan instanceof Refusal) return { source, groups: [], successors: [], refusal: plan.message };
    const groups = [...(await affectedGroups(plan)), ...changeGroups(plan)];
    return { source, groups, successors: successorFields(plan), refusal: "" };
  }

  protected override async perform(entries: Entries): Promise<void> {
    const wanted = this.wanted();
    const { rules } = planFor(wanted);
    const attributes = rules.attributes.map((attribute) => ({
      ...attribute,
      successor: entries.text(`successor.${attribute.key}`) ?? attribute.successor,
    }));
    await keepingAllUnhurt(() => storeGame({ ...wanted, houseRules: { ...rules, attributes } }));
  }

  static async #cancel(this: GamePreview): Promise<void> {
    await this.close();
  }
}

/** A game that cannot be stored is refused at once. */
export async function previewGame(source: string, wanted: () => Game): Promise<void> {
  await loadCatalogue();
  planFor(wanted());
  showOnly(`game ${JSON.stringify(wanted())}`, () => new GamePreview(source, wanted));
}
