// Plays the forecast's tactics at the table: real actors, an encounter, cards, rerolls and bookings.
import type { Client } from "./table.ts";

export interface Played {
  won: boolean;
  rounds: number;
  fallen: boolean[];
}

/** It knows nothing of the forecast's code. The best attack is the one that the turn panel's exact odds show. */
const TACTICS = `
  const quiet = () => new Promise((resolve) => setTimeout(resolve, 500));
  const isUp = (each) => each.system.health.value > 0;
  const { rerollObstacle, isHopeless } = src("play/checks/offer");

  function canPay(user, { system: { use: { cost } } }) {
    const hasMana = !cost.amount || user.system.resources[cost.resource].value >= cost.amount;
    return hasMana && (!cost.item || user.items.some((item) => item.identifier === cost.item && item.system.quantity > 0));
  }

  globalThis.means ??= new Map();
  function meanHarm(item, target, rules) {
    const key = [item.actor.name, item.name, target.name, [...target.statuses]].join();
    if (!means.has(key)) {
      const { odds, averages } = src("play/uses/outlook").outlookOf(item.system.use, rules, { user: item.actor, target });
      means.set(key, odds * (averages[0]?.amount ?? 0));
    }
    return means.get(key);
  }

  function bestAttack(user, target, rules) {
    const harms = (item) => item.system.use?.consequences[0]?.kind === "harm";
    const attacks = user.items.filter((item) => harms(item) && canPay(user, item) && meanHarm(item, target, rules));
    return attacks.sort((a, b) => meanHarm(b, target, rules) - meanHarm(a, target, rules))[0];
  }

  async function strike(item, target, rules) {
    const card = await api.use(item, { rules, targets: [target] });
    const { awaits, answerUse } = src("play/uses/answers");
    if (awaits(card, target.uuid)) await answerUse(card, target);
    const mayReroll = (check) =>
      !rerollObstacle(fromUuidSync(check.system.actor.uuid), check, game.user) && !isHopeless(check);
    for (;;) {
      await quiet();
      const loser = src("data/messages/check-index").checksOf(card.id).find(mayReroll);
      if (!loser) return;
      await api.reroll(loser);
    }
  }

  async function fight(party, foes, rules) {
    // Ids break ties of initiative, so these let the party go first.
    const combatants = [...party, ...foes].map(({ id }, place) => ({ _id: String(place).padStart(16, "0"), actorId: id }));
    const combat = await Combat.implementation.create({ active: true, combatants });
    await combat.rollAll();
    await combat.startCombat();
    const goesOn = () => party.some(isUp) && foes.some(isUp) && combat.round <= 50;
    for (await quiet(); goesOn(); await quiet()) {
      const user = combat.combatant.actor;
      if (isUp(user) && !user.statuses.has("asleep")) {
        const isHero = party.includes(user);
        const targets = (isHero ? foes : party).filter((each) => isUp(each) && bestAttack(user, each, rules));
        const target = isHero
          ? targets.sort((a, b) => a.system.health.value - b.system.health.value)[0]
          : targets[Math.floor(CONFIG.Dice.randomUniform() * targets.length)];
        if (target) await strike(bestAttack(user, target, rules), target, rules);
      }
      if (goesOn()) await combat.nextTurn();
    }
    const played = { won: !foes.some(isUp), rounds: combat.round, fallen: party.map((hero) => !isUp(hero)) };
    await combat.delete();
    return played;
  }`;

/** Copies of the GM's global `party` and `foes` fight to the end, and leave nothing behind. */
export const playFight = (gm: Client, rules: string): Promise<Played> =>
  gm.run(`${TACTICS}
    const copies = (side) => Actor.createDocuments(side.map((each) => ({ ...each.toObject(), _id: null })));
    const sides = [await copies(party), await copies(foes)];
    const played = await fight(...sides, "${rules}");
    await quiet();
    await ChatMessage.deleteDocuments([], { deleteAll: true });
    await Actor.deleteDocuments(sides.flat().map(({ id }) => id));
    return played;`);
