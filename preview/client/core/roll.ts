import { asData, asList, deepClone, getProperty, type Data } from "../../shared/data.ts";
import { CONFIG, getDocumentClass, visibilityModes } from "./config.ts";
import { Die, parseFormula, RollTerm, totalOf, type Evaluation } from "./dice-terms.ts";
import { session } from "./session.ts";
import { unavailable } from "./strict.ts";
import { renderTemplate, ROLL_TEMPLATE } from "./templates.ts";

interface RenderOptions {
  flavor?: string;
  template?: string;
  isPrivate?: boolean;
}

export class Roll {
  static CHAT_TEMPLATE = ROLL_TEMPLATE;
  data: Data;
  options: Data;
  terms: RollTerm[];
  _evaluated = false;
  _total: number | undefined;

  constructor(formula = "", data: Data = {}, options: Data = {}) {
    if (typeof formula !== "string") throw new Error("The formula of a Roll must be a string.");
    this.data = data;
    this.options = options;
    this.terms = parseFormula(Roll.replaceFormulaData(formula, data, { missing: "0" }).trim());
  }

  static create(formula: string, data?: Data, options?: Data): Roll {
    return new (CONFIG.Dice.rolls[0] ?? Roll)(formula, data, options);
  }

  static replaceFormulaData(formula: string, data: Data, { missing }: { missing?: string } = {}): string {
    return formula.replace(/@([\w.-]+)/g, (text, path: string) => String(getProperty(data, path) ?? missing ?? text));
  }

  static validate(formula: string): boolean {
    try {
      return new Roll(formula).evaluateSync({ minimize: true })._evaluated;
    } catch {
      return false;
    }
  }

  /** The class is found by its name, and gets no roll data back. */
  static fromData(data: Data): Roll {
    const cls =
      !data.class || data.class === this.name ? this : CONFIG.Dice.rolls.find(({ name }) => name === data.class);
    if (!cls) throw new Error(`Unable to recreate ${String(data.class)} instance from provided data`);
    if (cls !== this) return cls.fromData(data);
    const roll = new this(String(data.formula), undefined, deepClone(asData(data.options)));
    roll.terms = deepClone(asList(data.terms)).map((term) => RollTerm.fromData(term));
    if (data.evaluated ?? true) Object.assign(roll, { _evaluated: true, _total: data.total });
    return roll;
  }

  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json));
  }

  get formula(): string {
    return this.terms.map(({ formula }) => formula).join("");
  }

  get dice(): Die[] {
    return this.terms.filter((term) => term instanceof Die);
  }

  get result(): string {
    return this.terms.map(({ total }) => total).join("");
  }

  get total(): number | undefined {
    return this._total;
  }

  get isDeterministic(): boolean {
    return this.dice.length === 0;
  }

  async evaluate(options: Evaluation = {}): Promise<this> {
    if ("async" in options) unavailable("Roll#evaluate's option async");
    await Promise.resolve();
    return this.#evaluate(options);
  }

  roll(options?: Evaluation): Promise<this> {
    return this.evaluate(options);
  }

  evaluateSync(options: Evaluation = {}): this {
    if (!this.isDeterministic && !options.minimize && !options.maximize) {
      throw new Error("This Roll contains terms that cannot be synchronously evaluated.");
    }
    return this.#evaluate(options);
  }

  #evaluate(options: Evaluation): this {
    if (this._evaluated)
      throw new Error(`The ${this.constructor.name} has already been evaluated and is now immutable.`);
    this._evaluated = true;
    for (const term of this.terms) if (!term._evaluated) term.evaluate(options);
    this._total = totalOf(this.terms);
    return this;
  }

  toJSON(): Data {
    const { options, formula, total, _evaluated: evaluated } = this;
    return {
      class: this.constructor.name,
      options,
      dice: [],
      formula,
      terms: this.terms.map((term) => term.toJSON()),
      total,
      evaluated,
    };
  }

  async getTooltip(): Promise<string> {
    const faces = this.dice.flatMap(({ faces, results }) =>
      results.map(
        ({ result, active }) =>
          `<li class="roll die d${Number(faces)}${active ? "" : " discarded"}">${Number(result)}</li>`,
      ),
    );
    return `<div class="dice-tooltip"><ol class="dice-rolls">${faces.join("")}</ol></div>`;
  }

  async _prepareChatRenderContext({ flavor, isPrivate = false }: RenderOptions = {}): Promise<Data> {
    if (isPrivate) return { formula: "???", flavor: null, user: session.userId, tooltip: "", total: "?" };
    const { formula, total } = this;
    return {
      formula,
      flavor: flavor ?? this.options.flavor,
      user: session.userId,
      tooltip: await this.getTooltip(),
      total,
    };
  }

  async render({ template, ...options }: RenderOptions = {}): Promise<string> {
    if (!this._evaluated) await this.evaluate();
    const path = template ?? (this.constructor as typeof Roll).CHAT_TEMPLATE;
    return renderTemplate(path, await this._prepareChatRenderContext(options));
  }

  async toMessage(data: Data = {}, { create = true, ...options }: Data = {}): Promise<unknown> {
    const { key } = visibilityModes();
    const foreign = key === "rollMode" ? "messageMode" : "rollMode";
    if (foreign in options) unavailable(`Roll#toMessage's option ${foreign}`);
    if (!this._evaluated) await this.evaluate();
    const cls = getDocumentClass("ChatMessage");
    const message = new cls({ content: String(this.total), sound: CONFIG.sounds.dice, ...data, rolls: [this] });
    Reflect.apply(Reflect.get(message, key === "rollMode" ? "applyRollMode" : "applyMode"), message, [
      options[key] ?? (key === "rollMode" ? "roll" : undefined),
    ]);
    return create ? cls.create(message.toObject()) : message.toObject();
  }
}

declare global {
  interface LateTypes {
    RollClass: typeof Roll;
  }
}
