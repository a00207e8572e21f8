// Tells Item Piles where quantities, prices and money are stored. See docs/modules.md for the source that was read.
import { resourcePath } from "../../data/actors/resources.ts";
import { MONEY } from "../../data/house-rules.ts";
import { ITEM_TYPES } from "../../data/items/types.ts";
import { moneyName, usesMoney } from "../../data/money.ts";
import { systemPath } from "../../platform/system.ts";
import { valueAt } from "../../platform/value-at.ts";

interface Currency {
  type: string;
  name: string;
  img: string;
  /** `{#}` stands for the amount. */
  abbreviation: string;
  data: { path?: string };
  primary: boolean;
  exchangeRate: number;
}

/** The part of `game.itempiles.API` that the system uses. */
interface Api {
  readonly CURRENCIES: Currency[];
  addSystemIntegration(integration: object): void;
  setCurrencies(currencies: Currency[]): Promise<unknown>;
}

const PURSE = `${resourcePath(MONEY)}.value`;

const isApi = (api: unknown): api is Api => typeof valueAt(api, "addSystemIntegration") === "function";

function currencies(primary = true): Currency[] {
  const [name, img] = [moneyName(), systemPath("art/gear/coins.svg")];
  const currency = { type: "attribute", name, img, abbreviation: `{#} ${name}`, primary, exchangeRate: 1 };
  return usesMoney() ? [{ ...currency, data: { path: PURSE } }] : [];
}

/** Gear whose effects change anything arrives unworn (A2). */
function unworn(item: { effects?: unknown[]; system?: object }): object {
  return item.effects?.length ? { ...item, system: { ...item.system, equipped: false } } : item;
}

/** The module keeps its own copy of the currencies. Those that the GM has added there stay. */
async function followMoney(api: Api): Promise<void> {
  if (!game.users.activeGM?.isSelf) return;
  const stored = api.CURRENCIES;
  const others = stored.filter(({ data }) => data.path !== PURSE);
  const wanted = currencies(!others.some(({ primary }) => primary));
  const own = stored.find((currency) => !others.includes(currency));
  if (own?.name !== wanted[0]?.name) await api.setCurrencies([...wanted, ...others]);
}

export function joinItemPiles(): void {
  const api = valueAt(game, "itempiles.API");
  if (!isApi(api)) return;
  api.addSystemIntegration({
    // Raising it overwrites what the GM has set in the module.
    VERSION: "1.0.0",
    ACTOR_CLASS_TYPE: "npc",
    ITEM_CLASS_LOOT_TYPE: "gear",
    ITEM_CLASS_WEAPON_TYPE: "gear",
    ITEM_CLASS_EQUIPMENT_TYPE: "gear",
    ITEM_QUANTITY_ATTRIBUTE: "system.quantity",
    ITEM_PRICE_ATTRIBUTE: "system.price",
    ITEM_FILTERS: [
      { path: "type", filters: ITEM_TYPES.filter((type) => type !== "gear").join() },
      { path: "system.hidden", filters: "true" },
    ],
    ITEM_SIMILARITIES: ["name", "type", "system.price"],
    ITEM_TRANSFORMER: unworn,
    CURRENCIES: currencies(),
    // The smallest amount: money has no fractions.
    CURRENCY_DECIMAL_DIGITS: 1,
  });
  const follow = (): void => void followMoney(api).catch(console.error);
  Hooks.on("schicksal-chance.settingsChange", follow);
  follow();
}
