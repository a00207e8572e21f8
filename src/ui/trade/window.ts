// The window in which players buy, sell, take and share (M2). They need no right to the trader.
import { findCreature, type Creature } from "../../data/actors/lookup.ts";
import { tradeOf } from "../../data/actors/trade.ts";
import { loadCatalogue } from "../../data/catalogue.ts";
import { requireNumber } from "../../data/limits.ts";
import { guiseOf, traderOf } from "../../data/messages/trade.ts";
import { Refusal, reporting } from "../../platform/refusal.ts";
import { templatePath } from "../../platform/system.ts";
import { goneRefusal, requireCreature, requireLiving, type NamedActor } from "../../play/guards.ts";
import { rollersOf } from "../../play/links/people.ts";
import { buy, sell, shareLoot, take, type Goods } from "../../play/trade/trade.ts";
import { isElement, isTag } from "../dom.ts";
import { itemDetails, type Details } from "../sheets/details.ts";
import { store } from "../sheets/saving.ts";
import { forgetEdits, whileSaving } from "../windows/fields.ts";
import { showOnly, SystemWindow, type WindowOptions, type WindowParts } from "../windows/window.ts";
import { takeBackLine } from "./lines.ts";
import { switchTrade } from "./switch.ts";
import { customersOf, PURSE, tradeView, type TradeView } from "./view.ts";

/** `gone` says why there is no view. */
type Context = { view: TradeView } | { gone: string };

/** What the row of a clicked button stands for. */
interface Choice {
  goods: Goods;
  customer: Creature;
  quantity: number;
}

const rowOf = (button: HTMLElement): HTMLElement | null => button.closest<HTMLElement>("li[data-key]");

class TradeWindow extends SystemWindow<Context> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["sc-trade"],
    window: { title: "SC.Trade.title" },
    position: { width: 480 },
    actions: {
      buy: this.#buy,
      sell: this.#sell,
      take: this.#take,
      share: this.#share,
      turn: this.#turn,
      unfold: this.#unfold,
      hide: this.#hide,
      switchTrade: this.#switch,
      takeBack: (_event: Event, button: HTMLElement) => takeBackLine(button),
    },
  };

  static override PARTS: WindowParts = { window: { template: templatePath("trade/window") } };

  protected override followsWorld = true;
  readonly #trader: NamedActor;
  readonly #hadGuise: boolean;
  readonly #unfolded = new Set<string>();
  #customerUuid: string | undefined;
  #isSelling = false;

  constructor(trader: Creature) {
    super();
    this.#trader = traderOf(trader);
    this.#hadGuise = Boolean(guiseOf(trader));
    const customers = customersOf(trader.uuid);
    this.#customerUuid = rollersOf().find((actor) => customers.includes(actor))?.uuid;
  }

  get #customer(): Creature | undefined {
    const customers = customersOf(this.#trader.uuid ?? "");
    return customers.find(({ uuid }) => uuid === this.#customerUuid) ?? customers[0];
  }

  /** Whose gear is listed. */
  get #holder(): Creature | undefined {
    const trader = findCreature(this.#trader.uuid ?? "") ?? undefined;
    return this.#isSelling && tradeOf(trader) === "shop" ? this.#customer : trader;
  }

  #typed(key: string): string | undefined {
    return this.element?.querySelector<HTMLInputElement>(`li[data-key="${key}"] [data-key="quantity"]`)?.value;
  }

  protected override async _prepareContext(): Promise<Context> {
    const [customer, unfolded] = [this.#customer, new Map<string, Details>()];
    for (const id of this.#unfolded) {
      const item = this.#holder?.items.get(id);
      if (item && customer) unfolded.set(id, await itemDetails(item, customer));
    }
    const trader = findCreature(this.#trader.uuid ?? "");
    // With both token and card deleted, only the name behind the disguise is left.
    if (!trader || (this.#hadGuise && !guiseOf(trader) && !trader.isOwner))
      return { gone: goneRefusal(this.#trader).message };
    const typed = (key: string): string => this.#typed(key) ?? "";
    return { view: tradeView(trader, { customer, isSelling: this.#isSelling, typed, unfolded }) };
  }

  protected override async _onFirstRender(...args: Parameters<SystemWindow<Context>["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    this.element.addEventListener("input", ({ target }) => {
      if (isElement(target) && isTag(target, "select")) this.#customerUuid = target.value;
      this.redraw();
    });
    this.element.addEventListener("change", ({ target }) => {
      if (isElement(target) && isTag(target, "input") && target.dataset.key === "each")
        void reporting(() => this.#setPrice(target));
    });
    this.element.addEventListener("keydown", ({ target, key }) => {
      if (key === "Enter" && isElement(target) && isTag(target, "input") && target.dataset.key === "quantity")
        rowOf(target)?.querySelector<HTMLElement>('[data-key="order"]')?.click();
    });
  }

  async #setPrice(field: HTMLInputElement): Promise<void> {
    const item = requireLiving(this.#trader).items.get(rowOf(field)?.dataset.key ?? "");
    if (!item) return;
    await whileSaving(field.parentElement ?? field, async () => {
      await store(item, "system.price", requireNumber("count", field.value));
      await this.render();
    });
  }

  /** Afterwards the row proposes its usual quantity again, unless the next one has been typed meanwhile. */
  async #order(button: HTMLElement, place: (choice: Choice) => Promise<void>): Promise<void> {
    const [trader, customer, row] = [requireLiving(this.#trader), this.#customer, rowOf(button)];
    if (!customer) throw new Refusal("SC.Trade.noCustomer");
    const { key = "", name: item = "" } = row?.dataset ?? {};
    const holder = this.#holder ?? trader;
    const goods = key === PURSE ? trader : holder.items.get(key);
    if (!goods) throw new Refusal("SC.Give.gone", { item, name: traderOf(holder).name });
    const typed = this.#typed(key);
    await place({ goods, customer, quantity: requireNumber("share", typed ?? "1") });
    if (row && this.#typed(key) === typed) forgetEdits(row);
    this.redraw();
  }

  static #buy(this: TradeWindow, _event: Event, button: HTMLElement): Promise<void> {
    return this.#order(button, ({ goods, customer, quantity }) => buy(goods, customer, quantity));
  }

  static #sell(this: TradeWindow, _event: Event, button: HTMLElement): Promise<void> {
    return this.#order(button, ({ goods, quantity }) => sell(goods, requireLiving(this.#trader), quantity));
  }

  static #take(this: TradeWindow, _event: Event, button: HTMLElement): Promise<void> {
    return this.#order(button, ({ goods, customer, quantity }) => take(goods, customer, quantity));
  }

  static #share(this: TradeWindow, _event: Event, button: HTMLElement): Promise<void> {
    return this.#order(button, ({ goods, customer, quantity }) => shareLoot(goods, customer, quantity));
  }

  static #turn(this: TradeWindow, _event: Event, button: HTMLElement): void {
    this.#isSelling = button.dataset.key === "sell";
    this.redraw();
  }

  static #unfold(this: TradeWindow, _event: Event, button: HTMLElement): void {
    const key = rowOf(button)?.dataset.key ?? "";
    if (!this.#unfolded.delete(key)) this.#unfolded.add(key);
    this.redraw();
  }

  static async #hide(this: TradeWindow, _event: Event, button: HTMLElement): Promise<void> {
    const item = requireLiving(this.#trader).items.get(rowOf(button)?.dataset.key ?? "");
    if (item) await store(item, "system.hidden", button.getAttribute("aria-pressed") !== "true");
  }

  static #switch(this: TradeWindow, _event: Event, button: HTMLElement): Promise<void> {
    return switchTrade(requireLiving(this.#trader), button);
  }
}

export async function openTrade(npc: unknown): Promise<void> {
  const trader = requireCreature(npc);
  if (tradeOf(trader) === "closed" && !game.user.isGM) throw new Refusal("SC.Trade.closed", { ...traderOf(trader) });
  await loadCatalogue();
  showOnly(`trade ${trader.uuid}`, () => new TradeWindow(trader));
}
