import { templatePath } from "../../platform/system.ts";
import { finishEvening } from "../../play/evening/end.ts";
import { currentEvening } from "../../play/evening/record.ts";
import { requireGm } from "../../play/guards.ts";
import { LiveForm } from "../windows/live-form.ts";
import { showOnly, type WindowOptions, type WindowParts } from "../windows/window.ts";
import { eveningChoicesOf, eveningView, type Edits, type EveningView } from "./view.ts";

const ID = "sc-evening";

/** Shows what ending the evening will do, and does it. */
class EveningWindow extends LiveForm {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: ID,
    window: { title: "SC.Evening.title", icon: "fa-solid fa-moon" },
    position: { width: 480 },
  };

  static override PARTS: WindowParts = { page: { template: templatePath("evening/window") } };

  /** As it was at the opening: if another GM ends it meanwhile, this window must not end the next. */
  readonly #evening = currentEvening();

  get #edits(): Edits {
    const { entries } = this;
    const boxes = entries ? this.element.querySelectorAll<HTMLInputElement>("[type=checkbox]") : [];
    return {
      experience: entries?.text("experience") ?? "",
      notes: entries?.text("notes") ?? "",
      checkboxes: new Map([...boxes].map(({ name, checked }) => [name, checked])),
    };
  }

  protected override async _prepareContext(): Promise<EveningView> {
    return eveningView(this.#evening, this.#edits);
  }

  protected override async perform(): Promise<void> {
    const recap = await finishEvening(this.#evening, eveningChoicesOf(this.#edits));
    await recap.sheet?.render(true);
  }
}

export function openEveningWindow(): void {
  requireGm();
  showOnly(ID, () => new EveningWindow());
}
