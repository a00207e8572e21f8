// Every setting of the system. Registration, types, the game file and the house-rules window follow from this table.
// One that users see needs `SC.Setting.<key>.name` and `.hint` in each language.
import { RULE_SET_IDS, type Aspect } from "../../rules/rule-sets.ts";
import * as v from "valibot";
import { within } from "../limits.ts";

/** What a setting can hold: how Foundry stores it, and which values are valid. */
interface Kind<Value> {
  type: BooleanConstructor | NumberConstructor | StringConstructor | ObjectConstructor;
  initial: Value;
  schema: v.GenericSchema<unknown, Value>;
  /** The translation key of each value. */
  choices?: Record<string, string>;
  /** Makes sense of what Foundry's own settings form lets through. */
  mend?: (stored: unknown) => unknown;
}

const toggle = (initial: boolean): Kind<boolean> => ({ type: Boolean, initial, schema: v.boolean() });

const count = (): Kind<number> => ({
  type: Number,
  initial: 0,
  schema: within("count"),
  mend: (stored) => Math.floor(Number(stored)),
});

/** The names of the values are translated under `prefix`. */
const choice = (values: readonly string[], initial: string, prefix: string): Kind<string> => ({
  type: String,
  initial,
  schema: v.picklist(values),
  choices: Object.fromEntries(values.map((value) => [value, `${prefix}.${value}`])),
});

/** Structured data, which the module that owns it checks. */
const record = (): Kind<object> => ({ type: Object, initial: {}, schema: v.looseObject({}) });

export const POOL_DICE = [4, 6, 8, 10, 12, 20];

export const PLACES = {
  /** A choice that the two texts leave open. */
  rule: { scope: "world", listed: true, inGame: true, redraws: true },
  /** A house rule of a campaign. It shows in the house-rules window only. */
  houseRule: { scope: "world", listed: false, inGame: true, redraws: true },
  /** Each user's own. */
  preference: { scope: "client", listed: true, inGame: false, redraws: true },
  /** What the system's own windows store, and sheets or cards show. */
  state: { scope: "world", listed: false, inGame: false, redraws: true },
  /** What the system remembers, and nobody sees. */
  memo: { scope: "world", listed: false, inGame: false, redraws: false },
} as const;

interface Setting<Value> extends Kind<Value> {
  place: keyof typeof PLACES;
  /** A world that does not play this is not offered the setting. */
  about?: Aspect;
}

const at = <Value>(place: keyof typeof PLACES, kind: Kind<Value>, about?: Aspect): Setting<Value> => ({
  ...kind,
  place,
  about,
});

const poolDice = POOL_DICE.map((faces) => `d${faces}`);

const TABLE = {
  ruleSets: at("rule", choice(["both", ...RULE_SET_IDS], "both", "SC.RuleSets")),
  poolDie: at("rule", choice(poolDice, "d6", "SC.Die"), "pool"),
  hideD20Difficulty: at("rule", toggle(true), "d20"),
  hidePoolDifficulty: at("rule", toggle(false), "pool"),
  // For these two, 0 is no limit.
  rerollLimit: at("rule", count(), "chance"),
  chanceCap: at("rule", count(), "chance"),
  startingChance: at("rule", count(), "chance"),
  d20Chance: at("rule", toggle(false), "both"),
  poolTraining: at("rule", toggle(false), "both"),
  onlyGmDifficultiesEarn: at("rule", toggle(false), "chance"),
  playersSeeOdds: at("rule", toggle(true)),

  stockLists: at("houseRule", toggle(true)),
  lockApproved: at("houseRule", toggle(false)),
  applyAtOnce: at("houseRule", toggle(false)),
  npcsDefend: at("houseRule", toggle(false)),
  sharedInitiative: at("houseRule", toggle(false)),
  clocks: at("houseRule", toggle(false)),
  evenings: at("houseRule", toggle(false)),
  resetsChance: at("houseRule", toggle(false), "chance"),

  showOdds: at("preference", toggle(true)),
  skipDialog: at("preference", toggle(false)),
  turnPanel: at("preference", toggle(true), "houseRules"),

  houseRules: at("state", record()),
  party: at("state", record()),
  standingD20: at("state", record()),
  standingPool: at("state", record()),

  welcomed: at("memo", toggle(false)),
  lastEvening: at("memo", record()),
  partialEvening: at("memo", count()),
  format: at("memo", count()),
};

export type SettingKey = keyof typeof TABLE;
export type SettingValues = { [Key in SettingKey]: (typeof TABLE)[Key]["initial"] };

export const SETTINGS: { [Key in SettingKey]: Setting<SettingValues[Key]> } = TABLE;

export const SETTING_KEYS = Object.keys(SETTINGS).filter((key): key is SettingKey => key in SETTINGS);
