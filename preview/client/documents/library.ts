import type { Data } from "../../shared/data.ts";
import { escapeHTML } from "../../shared/html.ts";
import { visibilityModes } from "../core/config.ts";
import { DocumentIdField, HTMLField, ObjectField, StringField } from "../core/fields.ts";
import { ArrayField, SchemaField } from "../core/nested-fields.ts";
import { Roll } from "../core/roll.ts";
import { session } from "../core/session.ts";
import { ChatMessage } from "./chat-message.ts";
import { ClientDocument } from "./client-document.ts";
import type { EmbeddedCollection } from "./collections.ts";
import { currentUser, presenter, worldCollection } from "./registry.ts";
import {
  commonFields,
  directoryFields,
  EmbeddedCollectionField,
  flag,
  image,
  integer,
  optionalText,
  requiredName,
  text,
  typedFields,
  type Fields,
} from "./schema.ts";

export class Folder extends ClientDocument {
  static override documentName = "Folder";

  static override defineSchema(): Fields {
    const { ownership, ...fields } = directoryFields();
    return { ...fields, type: requiredName(), color: optionalText(), sorting: text("a") };
  }

  /** The world's documents that lie directly in it. */
  get contents(): ClientDocument[] {
    return worldCollection<ClientDocument>(String(this._source.type)).filter(({ folder }) => folder === this);
  }
}

export class JournalEntryPage extends ClientDocument {
  static override documentName = "JournalEntryPage";
  declare text: { content: string };
  declare title: { show: boolean };

  static override defineSchema(): Fields {
    return {
      ...commonFields(),
      ...typedFields("JournalEntryPage", ["text", "image"]),
      name: requiredName(),
      title: new SchemaField({ show: flag(true), level: integer(1) }),
      text: new SchemaField({ content: new HTMLField(), format: integer(1) }),
      src: optionalText(),
      sort: integer(),
      ownership: new ObjectField({ initial: { default: -1 } }),
    };
  }
}

export class JournalEntry extends ClientDocument {
  static override documentName = "JournalEntry";
  declare pages: EmbeddedCollection<JournalEntryPage>;

  static override defineSchema(): Fields {
    return { ...directoryFields(), pages: new EmbeddedCollectionField() };
  }
}

const AsyncFunction = (async () => undefined).constructor;

export class Macro extends ClientDocument {
  static override documentName = "Macro";
  declare command: string;

  static override defineSchema(): Fields {
    return {
      ...directoryFields(),
      type: new StringField({ required: true, choices: ["script", "chat"], initial: "chat" }),
      author: new DocumentIdField({ initial: () => session.userId }),
      img: image("icons/svg/dice-target.svg"),
      scope: text("global"),
      command: text(),
    };
  }

  get isAuthor(): boolean {
    return this._source.author === session.userId;
  }

  get canExecute(): boolean {
    return this.visible;
  }

  async execute(scope: Data = {}): Promise<unknown> {
    const speaker = ChatMessage.getSpeaker();
    if (!this.canExecute) throw new Error(`You do not have permission to execute the macro "${this.name}".`);
    if (this.type === "chat") return ChatMessage.create({ speaker, content: this.command });
    const token = presenter.controlledTokens()[0]?.object ?? null;
    const names = {
      speaker,
      actor: ChatMessage.getSpeakerActor(speaker),
      token,
      character: currentUser().character,
      scope,
      ...scope,
    };
    return AsyncFunction(...Object.keys(names), `{${this.command}\n}`).apply(this, Object.values(names));
  }
}

export class TableResult extends ClientDocument {
  static override documentName = "TableResult";
  declare range: number[];
  declare description: string;
  declare documentUuid: string | null;

  static override defineSchema(): Fields {
    const own = {
      name: text(),
      img: image(),
      description: new HTMLField(),
      documentUuid: optionalText(),
      drawn: flag(),
    };
    return { ...commonFields(), ...own, type: text("text"), weight: integer(1), range: new ArrayField(integer()) };
  }
}

export class RollTable extends ClientDocument {
  static override documentName = "RollTable";
  declare results: EmbeddedCollection<TableResult>;
  declare formula: string;
  declare description: string;

  static override defineSchema(): Fields {
    const own = { img: image("icons/svg/d20-grey.svg"), description: new HTMLField(), formula: text() };
    return {
      ...directoryFields(),
      ...own,
      replacement: flag(true),
      displayRoll: flag(true),
      results: new EmbeddedCollectionField(),
    };
  }

  getResultsForRoll(total: number): TableResult[] {
    return this.results.filter(({ range: [low = NaN, high = NaN] }) => low <= total && total <= high);
  }

  async roll(): Promise<{ roll: Roll; results: TableResult[] }> {
    const roll = await Roll.create(this.formula).evaluate();
    return { roll, results: this.getResultsForRoll(Number(roll.total)) };
  }

  async draw({ displayChat = true, ...options }: Data = {}): Promise<{ roll: Roll; results: TableResult[] }> {
    const draw = await this.roll();
    const rows = draw.results.map(({ name, description, documentUuid }) => {
      const title = documentUuid ? `@UUID[${documentUuid}]{${escapeHTML(name)}}` : escapeHTML(name);
      return `<li><strong>${title}</strong> ${description}</li>`;
    });
    const content = `<div class="table-draw">${await draw.roll.render()}<ul class="table-results">${rows.join("")}</ul></div>`;
    const { key } = visibilityModes();
    if (displayChat) await draw.roll.toMessage({ flavor: escapeHTML(this.name), content }, { [key]: options[key] });
    return draw;
  }
}
