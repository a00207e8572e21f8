// Runs inside each tab: the real system, and somebody who uses it at random by what this tab shows.
import "../../src/main.ts";
import { api } from "../../src/api.ts";
import { tasksOf } from "../../src/data/actors/attempts.ts";
import { findCreature } from "../../src/data/actors/lookup.ts";
import { checksOf } from "../../src/data/messages/check-index.ts";
import { Refusal } from "../../src/platform/refusal.ts";
import { clearAttempts, reopenTask } from "../../src/play/checks/attempt-rule.ts";
import { moveClock } from "../../src/play/clocks/manage.ts";
import { giveMoney } from "../../src/play/giving/give.ts";
import { answerChallenge } from "../../src/play/requests/opposed.ts";
import { answerRequest, judgeRequest } from "../../src/play/requests/requests.ts";
import { ruleOn, revealCheck } from "../../src/play/checks/rulings.ts";
import { isAgreed, ordersOf } from "../../src/play/trade/orders.ts";
import { shareLoot, take, takeBack } from "../../src/play/trade/trade.ts";
import { answerUse, awaits } from "../../src/play/uses/answers.ts";
import { inflict } from "../../src/play/uses/hazards.ts";
import { setConsequence } from "../../src/play/uses/rulings.ts";
import type { Random } from "./random.ts";

export { houseRules } from "../../src/data/house-rules.ts";
export { answerRequest };

declare const random: Random;

const TASKS = ["Cliff", "Lock"];

// A module that now and then forbids an update.
Hooks.on("preUpdateActor", () => !(globalThis.isStormy && random.chance(0.01)));

const latest = (type: string, count: number) => game.messages.filter((message) => message.type === type).slice(-count);

/** A turn's ticks are taken back by stepping back, and in no other way here. */
const recentUse = () => random.pick(latest("use", 8).filter(({ system }) => !system.round && !system.hangsOnChecks));

/** Mostly the newest card of an actor, now and then one from long ago. */
const cardOf = ({ uuid }) => random.pick(checksOf(uuid).slice(random.chance(0.7) ? -1 : 0));

const visibility = () => random.weighted({ public: 8, gm: 1, blind: 1 });
const clockId = (name: string) => game.journal.getName(name).id;

const terms = () => ({
  rules: random.weighted({ pool: 9, d20: 1 }),
  attribute: "strength",
  difficulty: random.chance(0.05) ? undefined : random.between(10, 24),
  modifier: random.between(-2, 2),
  visibility: visibility(),
  ...(random.chance(0.25) && { clock: clockId("Escape"), danger: clockId("Alarm") }),
  ...(random.chance(0.12) && { consequences: [{ kind: "harm", formula: "1d6", half: random.chance(0.5) }] }),
});

const ruling = () =>
  random.pick([
    { kind: "correct", difficulty: random.between(4, 30) },
    { kind: "correct", modifier: random.between(-12, 12) },
    { kind: "earns", earns: random.chance(0.5) },
    { kind: "cost", cost: { key: "", name: "Noise" } },
    { kind: "undoReroll" },
    { kind: "freeReroll" },
    { kind: "void" },
  ]);

/** Types a number that differs from the one in sight by so much. */
const type = (document, path: string, by: number) =>
  document?.update({ [path]: Math.max(0, foundry.utils.getProperty(document, path) + by) });

const ropeOf = ({ items }) => random.pick(items.filter(({ name }) => name === "Rope"));

/** An order whose GM has left is neither confirmed nor refused. */
const ordering = async (actor, placing: Promise<void>) =>
  placing.then(() => (ordersOf(actor).some(({ answer }) => !answer) ? "waits" : "done"));

const ACTIONS = {
  roll: ({ actor }) => api.check(actor, { ...terms(), task: random.chance(0.15) ? random.pick(TASKS) : undefined }),
  reroll: ({ actor }) => checksOf(actor.uuid).length && api.reroll(checksOf(actor.uuid).at(-1)),
  request: ({ actor, other }) => api.request([actor, other], terms()),
  oppose: ({ actor, other }) =>
    api.oppose(
      { actor, rules: "pool", attribute: "strength", visibility: visibility() },
      { actor: other, attribute: "strength" },
    ),
  answer({ actor }) {
    const use = latest("use", 4).find((card) => awaits(card, actor.uuid));
    if (use) return answerUse(use, actor);
    const asks = ({ system }) => (system.targets ?? system.sides).some(({ uuid }) => uuid === actor.uuid);
    const card = random.pick([...latest("request", 2), ...latest("opposed", 2)].filter(asks));
    return card && (card.type === "request" ? answerRequest : answerChallenge)(card, actor);
  },
  use({ actor, other }) {
    const item = random.pick(actor.items.filter(({ system }) => system.use?.consequences.length));
    return item && api.use(item, { rules: "pool", targets: [other] });
  },
  applyDamage: ({ actor }) =>
    random.chance(0.5) ? actor.applyDamage(random.pick([-9, -4, 2])) : actor.applyDamage(-8, { resource: "mana" }),
  buy: ({ actor }) =>
    api.raise(actor, random.pick([{ attribute: "dexterity" }, { skill: "rowing" }, { advantage: "lucky" }])),
  refund: ({ actor }) => api.refund(actor),
  give({ actor, other }) {
    const rope = ropeOf(actor);
    return rope && api.give(rope, other, random.pick([1, 2, undefined]));
  },
  pay: ({ actor, other }) => giveMoney(actor, other, random.between(1, 4)),
  trade({ actor }) {
    const [shop, body] = ["Pedlar", "Body"].map((name) => game.actors.getName(name));
    const [own, ware, find, pieces] = [ropeOf(actor), ropeOf(shop), ropeOf(body), random.between(1, 2)];
    const deals = {
      buy: () => ware && api.buy(ware, actor, pieces),
      sell: () => own && api.sell(own, shop, pieces),
      take: () => take(random.pick([find ?? body, body]), actor, pieces),
      share: () => shareLoot(random.pick([find ?? body, body]), actor, 2),
    };
    const placing = deals[random.weighted({ buy: 4, sell: 3, take: 2, share: 1 })]();
    return placing && ordering(actor, placing);
  },
  takeBack({ actor }) {
    const order = random.pick(ordersOf(actor).filter(isAgreed).slice(-3));
    return order && ordering(actor, takeBack(actor.uuid, order.id));
  },
  rest: ({ actor }) => api.rest([actor], random.pick(["short", "night"])),
  undoRest: () => latest("rest", 1).length && api.voidCheck(random.pick(latest("rest", 2))),
  delete: () =>
    random
      .pick(latest("check", 8).filter((card) => !card.system.group && card.canUserModify(game.user, "delete")))
      ?.delete(),

  rule: ({ actor }) => cardOf(actor) && ruleOn(cardOf(actor), ruling()),
  voidUse() {
    const card = recentUse();
    return card && api.voidCheck(card);
  },
  setAmount() {
    const card = recentUse();
    return card && setConsequence(card, card.system.targets[0], 0, random.between(0, 9));
  },
  nextTurn: () => game.combats.contents[0].nextTurn(),
  previousTurn: () => game.combats.contents[0].round > 1 && game.combats.contents[0].previousTurn(),
  mob() {
    const bites = game.scenes.getName("Forest").tokens.map((token) => token.actor.items.getName("Bite"));
    return api.useTogether(bites, {
      rules: "pool",
      targets: game.actors.filter(({ type }) => type === "character").slice(0, 2),
    });
  },
  inflict: ({ actor, other }) => inflict([actor, other], [{ kind: random.pick(["harm", "restore"]), formula: "1d6" }]),
  reveal() {
    const card = random.pick(latest("check", 30).filter(({ whisper }) => whisper.length));
    return card && revealCheck(card);
  },
  judge() {
    const card = random.pick(latest("request", 2));
    return card && judgeRequest(card, random.between(4, 30));
  },
  reopen({ actor }) {
    const task = random.pick(tasksOf(actor).slice(-3));
    return task && reopenTask(actor, task);
  },
  forget: ({ actor }) => clearAttempts(actor),
  grant: ({ actor }) => actor.grantChance(random.between(1, 2)),
  award: ({ actor }) => actor.grantExperience(random.between(1, 9)),
  tick: () => moveClock(clockId(random.pick(["Escape", "Alarm"])), random.pick([-3, -1, 1])),
  typeNumber({ actor }) {
    const by = random.pick([-3, -1, 2, 5]);
    if (random.chance(0.25)) return type(actor.items.getName("Potion"), "system.quantity", 3);
    return type(actor, `system.${random.pick(["health.value", "resources.mana.value", "chance.value"])}`, by);
  },
  editOriginal: () => type(game.actors.getName("Wolf"), "system.health.value", random.pick([-4, 4])),
  async duplicate({ actor }) {
    const balance = actor.system.chance.value;
    const copy = await Actor.create({ ...actor.toObject(), name: "Copy", items: [] });
    if (copy.system.chance.value !== balance || tasksOf(copy).length) throw new Error("A duplicate is wrong.");
    await copy.delete();
  },
};

export type Action = keyof typeof ACTIONS;

/** "done", "waits", "idle" with nothing to act on, the key of a refusal, or "failed" if the server refused a write. */
export async function act(action: Action, { actor, other }): Promise<string> {
  try {
    const running = ACTIONS[action]({ actor: findCreature(actor), other: findCreature(other) });
    if ((await running) === "waits") return "waits";
    return running ? "done" : "idle";
  } catch (error) {
    if (error instanceof Refusal) return error.key;
    if (/^Failed$|does not exist/.test(error.message)) return "failed";
    throw error;
  }
}

/** What the cards in the log say, in a tab that has just loaded. */
export function cards() {
  const checks = latest("check", Infinity).map(({ id, _stats, whisper, rolls, system }) => {
    const {
      group,
      hazard,
      outcome,
      levels,
      hasCost,
      voided,
      cameSecond,
      isBlind,
      chance,
      points,
      tries,
      clock,
      danger,
    } = system;
    const [made, uuid, isSecret] = [
      _stats.createdTime,
      system.actor.uuid,
      [{ whisper }, system.rival].some((side) => side?.whisper.length),
    ];
    const verdict = { outcome, levels, hasCost, voided, cameSecond, isBlind, isSecret };
    return { id, made, uuid, group, hazard, ...verdict, chance, points, tries, rolls: rolls.length, clock, danger };
  });
  const [uses, rests] = ["use", "rest"].map((type) =>
    latest(type, Infinity).map(({ id, _stats, system }) => ({ id, made: _stats.createdTime, ...system.toObject() })),
  );
  // A tick is also void once another card stands in for it.
  for (const use of uses!) use.voided ||= use.round > 0 && game.messages.get(use.id).system.isVoid;
  return JSON.stringify({ checks, uses, rests });
}
