import { templatePath } from "../../platform/system.ts";
import type { Option } from "../options.ts";
import { LiveForm, type Entries } from "./live-form.ts";
import { showOnly, type WindowOptions, type WindowParts } from "./window.ts";

/** A text field, unless it is a checkbox or has choices. */
export interface PromptField {
  name: string;
  label: string;
  hint?: string;
  value?: string | number | null;
  checkbox?: boolean;
  choices?: Option[];
  completions?: string[];
}

/** Heading, labels, hints and button are translation keys. */
export interface Question {
  heading: string;
  /** The id or UUID of what it concerns. One question about one thing is open only once. */
  about: string | null;
  /** The banner's large and small line. */
  subject: string;
  detail?: string;
  /** A function is asked again whenever the world changes. */
  fields: PromptField[] | (() => PromptField[]);
  button: string;
  /** Ready answers, as translation keys. One click gives one. */
  suggestions?: string[];
  answer(entries: Entries, suggestion?: string): Promise<unknown>;
}

interface PromptView extends Question {
  fields: PromptField[];
  appId: string;
}

class Prompt extends LiveForm<PromptView> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    position: { width: 380 },
    actions: { suggest: Prompt.#suggest },
  };

  static override PARTS: WindowParts = { prompt: { template: templatePath("prompt") } };

  constructor(private readonly question: Question) {
    super({ window: { title: question.heading } });
  }

  static async #suggest(this: Prompt, _event: Event, button: HTMLElement): Promise<void> {
    await this.act((entries) => this.question.answer(entries, button.dataset.suggestion));
  }

  protected override async _prepareContext(): Promise<PromptView> {
    const { fields } = this.question;
    return { ...this.question, fields: typeof fields === "function" ? fields() : fields, appId: this.id };
  }

  protected override perform(entries: Entries): Promise<unknown> {
    return this.question.answer(entries);
  }
}

/** A short question. Unlike Foundry's dialogs, it stays open when the answer is refused. */
export function ask(question: Question): void {
  showOnly(`${question.heading} ${question.about}`, () => new Prompt(question));
}
