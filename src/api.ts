// `game.system.api`. Once released, a name here keeps working: see docs/api.md.
import { macroRules } from "./data/macro-rules.ts";
import type { CheckMessage } from "./data/messages/check-index.ts";
import type { MobMessage } from "./data/messages/mob.ts";
import type { OpposedMessage } from "./data/messages/opposed.ts";
import type { UseMessage } from "./data/messages/use.ts";
import { D20Roll } from "./dice/d20-roll.ts";
import { PoolRoll } from "./dice/pool-roll.ts";
import { raise, refund } from "./play/advancement/purchases.ts";
import { reroll } from "./play/checks/revise.ts";
import { exportGame } from "./play/game/export.ts";
import { createClock, getClock } from "./play/clocks/manage.ts";
import { give } from "./play/giving/give.ts";
import { oppose } from "./play/requests/opposed.ts";
import { requireKnownOptions, warnOfUnknownOptions, type CheckOptions } from "./play/checks/options.ts";
import { checkOrAnswer, request } from "./play/requests/requests.ts";
import { takeRest } from "./play/rests/rest.ts";
import { buy, sell } from "./play/trade/trade.ts";
import { useTogether } from "./play/uses/mob.ts";
import { correctCheck, voidCheck } from "./play/uses/rulings.ts";
import { useItem } from "./play/uses/use.ts";
import type { Forecast } from "./rules/forecast/fights.ts";
import { macroWindows } from "./ui/macro-windows.ts";
import { selfCheck } from "./ui/self-check/register.ts";

/** For a call whose second argument is the options of a check. */
const warning =
  <Subject, Options, Result>(call: (subject: Subject, options: Options) => Result) =>
  (subject: Subject, options: Options): Result => {
    warnOfUnknownOptions(options);
    return call(subject, options);
  };

export const api = {
  rules: macroRules,
  dice: { D20Roll, PoolRoll },
  loadExampleRules: async (): Promise<void> => (await import("./play/game/presets.ts")).loadExampleRules(),
  exportGame,
  importGame: async (file: object): Promise<void> => (await import("./play/game/file.ts")).importGame(file),
  check: warning((actor: Actor.Implementation, options: CheckOptions): Promise<CheckMessage> =>
    checkOrAnswer(actor, options),
  ),
  reroll,
  request: warning(request),
  oppose(challenger: unknown, challenged: unknown): Promise<OpposedMessage> {
    for (const side of [challenger, challenged]) warnOfUnknownOptions(side, "actor");
    return oppose(challenger, challenged);
  },
  async use(item: unknown, options: unknown = {}): Promise<UseMessage> {
    requireKnownOptions(options, "targets");
    return useItem(item, options);
  },
  async useTogether(items: unknown, options: unknown = {}): Promise<MobMessage> {
    requireKnownOptions(options, "targets");
    return useTogether(items, options);
  },
  correct: correctCheck,
  voidCheck,
  raise,
  refund,
  give,
  rest: takeRest,
  buy,
  sell,
  endEvening: async (options?: object): Promise<JournalEntry.Implementation> =>
    (await import("./play/evening/end.ts")).endEvening(options),
  async forecast(party: unknown, foes: unknown, options: unknown = {}): Promise<Forecast> {
    requireKnownOptions(options);
    return (await import("./play/forecast/forecast.ts")).forecast(party, foes, options);
  },
  selfCheck,
  clocks: { create: (terms: unknown) => createClock(terms), get: getClock },
  importNpcs: async (text: unknown) => (await import("./play/npcs/import.ts")).importNpcs(text),
  windows: macroWindows,
};
